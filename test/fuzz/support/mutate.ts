import { setOwn } from "../../../runtime/json/objects.ts";
import { oddName, oddText, oddValue } from "./odd.ts";

const isContainer = (value) => typeof value === "object" && value !== null;

/** Every value below the root, with where it is. */
function slotsOf(root) {
  const slots = [{ value: root, pointer: "#" }];
  for (const { value: parent, pointer, key: outerKey } of slots) {
    for (const [key, value] of isContainer(parent) ? Object.entries(parent) : []) {
      const step = key.replaceAll("~", "~0").replaceAll("/", "~1");
      slots.push({ parent, key, outerKey, value, pointer: `${pointer}/${step}` });
    }
  }
  return slots.slice(1);
}

/** Renames a word in keys and texts alike, so that what refers to it still does. */
function renamed(value, word, name) {
  if (typeof value === "string") return value.replace(/[\w-]+/g, (found) => (found === word ? name : found));
  if (!isContainer(value)) return value;
  const inner = (child) => renamed(child, word, name);
  return Array.isArray(value) ? value.map(inner) : Object.fromEntries(Object.entries(value).map(inner));
}

const isSchema = ({ value }) => isContainer(value) && ["type", "$ref", "allOf"].some((key) => key in value);

const SCHEMA_WRAPPERS = [
  (schema, other) => ({ allOf: [schema, other] }),
  (schema, other) => ({ anyOf: [schema, other] }),
  (schema, other) => ({ ...schema, oneOf: [other, { type: "null" }] }),
  (schema, other) => ({ ...schema, not: other }),
  (schema, other) => ({ type: "array", prefixItems: [schema], items: other }),
  (schema, other) => ({ ...schema, additionalProperties: other }),
  (schema, other) => ({ ...other, ...schema }),
];

const ODD_KEYWORDS = ["const", "default", "enum", "examples", "description", "title", "format", "pattern", "required"];

function editOnce(root, random, donors) {
  const { pick } = random;
  const slots = slotsOf(root);
  if (slots.length === 0) return root;
  const among = (test, all = slots) => pick(all.filter(test)) ?? pick(slots);
  const put = ({ parent, key }, value) => setOwn(parent, key, structuredClone(value));
  const slot = pick(slots);
  const text = among(({ value }) => typeof value === "string");
  const schema = among(isSchema);
  const edits = [
    () => put(slot, oddValue(random)),
    () => put(slot, pick(slots).value),
    () => put(text, oddText(random)),
    () => put(text, (typeof text.value === "string" ? text.value : "") + oddText(random)),
    () => (Array.isArray(slot.parent) ? slot.parent.splice(slot.key, 1) : delete slot.parent[slot.key]),
    () => Array.isArray(slot.parent) || put({ ...slot, key: oddName(random) }, slot.value),
    () => put(slot, among(({ key }) => key === slot.key, donors).value),
    () => {
      // A field that stands beside this one in some other document.
      const { parent } = among(({ key }) => key === slot.key, donors);
      const [key, value] = pick(Object.entries(parent));
      if (!Array.isArray(slot.parent)) put({ ...slot, key }, value);
    },
    () => put(pick([slot, schema]), { $ref: pick([pick(slots), among(isSchema), schema]).pointer }),
    () => put(schema, pick(SCHEMA_WRAPPERS)(schema.value, among(isSchema).value)),
    () => put(schema, { ...schema.value, [pick(ODD_KEYWORDS)]: pick([oddValue(random), [oddText(random)]]) }),
    () => {
      const { key } = among(({ outerKey }) => /^(properties|schemas|definitions|auth|\w+Schemes)$/.test(outerKey));
      root = renamed(root, pick([key, key, slot.key]), oddName(random));
    },
  ];
  pick(edits)();
  return root;
}

/** Gives a function that makes a few edits to a copy of a document, some with parts of the `corpus`. */
export function mutator(corpus) {
  const donors = slotsOf(corpus);
  return (document, random) => {
    let copy = structuredClone(document);
    for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) copy = editOnce(copy, random, donors);
    return copy;
  };
}

const SYNTAX = [
  ...["&a ", "*a", "<<: *a", "<<: ", "? ", "- ", ": ", ",", "{", "}", "[", "]", '"', "'", "|", ">", "#", "\n", "  "],
  ...["!!binary ", "!!set ", "!!int ", "!x ", "\n---\n", "\n...\n", "%YAML 1.1\n---\n", "\\u", "\\ud800", "\r"],
  ...[".inf", ".nan", "1e999", "0x1F", "-0", "~", "null", "9".repeat(400), "\n<<<<<<< HEAD\n"],
];

/** A few edits that know nothing of the text's structure. */
export function mutateText(original, random) {
  let text = original;
  for (let left = random.pick([1, 1, 2, 4]); left > 0; left--) {
    // Most of the syntax means something only where a value starts.
    const anywhere = random.below(text.length);
    const at = random.pick([anywhere, text.indexOf(": ", anywhere) + 2]);
    const from = random.below(text.length);
    const added = random.pick([random.pick(SYNTAX), oddText(random), text.slice(from, from + random.below(80)), ""]);
    const end = random.pick([at, at, at + random.below(20), at + text.slice(at).search(/,?\n|$/)]);
    text = text.slice(0, at) + added + (random.below(40) === 0 ? "" : text.slice(end));
  }
  return text;
}
