import { type Schema, type SchemaObject, type SchemaType, withoutProse } from "../../definition/schema.ts";
import { getOwn, setOwn } from "../../json/objects.ts";
import { canonicalJson } from "../../json/stringify.ts";

/** A schema with no `$ref`, `allOf`, `anyOf`, `oneOf` or `const` at its top. */
export interface Flat extends SchemaObject {
  /** Of an object that was merged from a union: the further keys that each branch required. */
  requiredSets?: string[][];
}

const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"] as const;
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"] as const;

/** What both allow; undefined where that is nothing. Of two rules that do not merge, such as patterns, `a`'s stays. */
export function intersect(a: Flat, b: Flat): Flat | undefined {
  const merged: Flat = { ...b, ...a };
  if (a.type && b.type) {
    merged.type = commonTypes([a.type].flat(), [b.type].flat());
    if (merged.type.length === 0) return undefined;
  }
  if (a.enum && b.enum) {
    const allowed = new Set(b.enum.map(canonicalJson));
    merged.enum = a.enum.filter((value) => allowed.has(canonicalJson(value)));
    if (merged.enum.length === 0) return undefined;
  }
  for (const bound of LOWER_BOUNDS) if ((b[bound] ?? NaN) > (a[bound] ?? NaN)) merged[bound] = b[bound] as number;
  for (const bound of UPPER_BOUNDS) if ((b[bound] ?? NaN) < (a[bound] ?? NaN)) merged[bound] = b[bound] as number;
  for (const child of ["items", "additionalProperties"] as const) {
    if (a[child] !== undefined && b[child] !== undefined) merged[child] = both(a[child], b[child]);
  }
  if (a.required && b.required) merged.required = [...new Set([...a.required, ...b.required])];
  if (a.properties || b.properties) merged.properties = commonProperties(a, b);
  return merged;
}

function commonTypes(a: SchemaType[], b: SchemaType[]): SchemaType[] {
  const within = (types: SchemaType[]) => (type: SchemaType) =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  return [...new Set([...a.filter(within(b)), ...b.filter(within(a))])];
}

function commonProperties(a: Flat, b: Flat): Record<string, Schema> {
  const ruleFor = (flat: Flat, key: string): Schema =>
    getOwn(flat.properties, key) ?? (flat.patternProperties ? true : (flat.additionalProperties ?? true));
  const properties: Record<string, Schema> = {};
  for (const key of Object.keys({ ...a.properties, ...b.properties })) {
    setOwn(properties, key, both(ruleFor(a, key), ruleFor(b, key)));
  }
  return properties;
}

function both(a: Schema, b: Schema): Schema {
  if (a === false || b === false) return false;
  return a === true || a === b ? b : b === true ? a : { allOf: [a, b] };
}

/** What any of them allows, without those that repeat or only narrow another. */
export function either(schemas: Schema[]): Schema {
  const given = new Set<Schema>(schemas.filter((schema) => schema !== false));
  const widest = [...given].filter(
    (schema) => typeof schema === "boolean" || !schema.allOf?.some((part) => given.has(part)),
  );
  if (widest.length <= 1) return widest[0] ?? false;
  const distinct = new Map<string, Schema>();
  for (const schema of widest) {
    const rules = canonicalJson(withoutProse(schema));
    if (!distinct.has(rules)) distinct.set(rules, schema);
  }
  return distinct.size === 1 ? (widest[0] as Schema) : { anyOf: [...distinct.values()] };
}

/** One object that offers the fields of all of these, and requires what they all require. */
export function mergeObjects(objects: Flat[]): Flat {
  if (objects.length === 1) return objects[0] as Flat;
  const candidates = new Map<string, Schema[]>();
  for (const { properties = {} } of objects) {
    for (const [key, schema] of Object.entries(properties)) {
      if (!candidates.get(key)?.push(schema)) candidates.set(key, [schema]);
    }
  }
  const needs = objects.map((one) => new Set(one.required));
  const isAlwaysNeeded = (key: string): boolean => needs.every((keys) => keys.has(key));
  const extras = objects.flatMap((one) => [
    ...Object.values(one.patternProperties ?? {}),
    ...(one.additionalProperties === undefined ? [] : [one.additionalProperties]),
  ]);
  const others = either(extras);
  const isOpen = others === false && objects.some((one) => one.additionalProperties === undefined);
  return {
    type: "object",
    properties: Object.fromEntries([...candidates].map(([key, schemas]) => [key, either(schemas)])),
    required: (objects[0]?.required ?? []).filter(isAlwaysNeeded),
    requiredSets: objects.map((one) => (one.required ?? []).filter((key) => !isAlwaysNeeded(key))),
    ...(!isOpen && { additionalProperties: others }),
  };
}
