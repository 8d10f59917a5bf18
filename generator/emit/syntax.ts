import { isObject } from "../../runtime/json/objects.ts";
import { stringifyJson } from "../../runtime/json/stringify.ts";

// All text from a spec enters generated code through this file.

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** An ASCII module is scanned faster, and hides no line separator or bidirectional control. */
function toAscii(json: string): string {
  const ascii = json.replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  // Without a fresh copy, V8 would keep two bytes for each character of this text, and so of the whole module.
  return ascii.length === json.length ? json : Buffer.from(ascii).toString();
}

export const quote = (text: string): string => toAscii(JSON.stringify(text));

/** A key in an object literal or type. Only the computed form makes `__proto__` an ordinary field. */
export function propertyKey(name: string): string {
  if (name === "__proto__") return '["__proto__"]';
  return IDENTIFIER.test(name) ? name : quote(name);
}

/** `user_id` and `user-id` give `UserId`. */
export function pascalCase(name: string): string {
  return name.replace(/(?:[^A-Za-z0-9]+|^)([A-Za-z0-9]?)/g, (_match, first: string) => first.toUpperCase());
}

export const camelCase = (name: string): string => pascalCase(name).replace(/^./, (first) => first.toLowerCase());

/** A schema's name in identifier characters that no other maps to: `pull-request` is `pull$request`. */
export const escapeName = (name: string): string =>
  name.replace(/(-(?=[a-z]))|\W/gi, (character, hyphen) => `$${hyphen ? "" : character.charCodeAt(0).toString(16)}`);

/** Unlike `join`, this copies no text, which counts where megabytes are joined at several levels. */
export function concatenated(texts: string[], separator = ""): string {
  return texts.length === 0 ? "" : texts.reduce((all, text) => all + separator + text);
}

/** Code that is laid out one entry a line. */
export function block(entries: string[], [open, close]: string = "{}"): string {
  if (entries.length === 0) return `${open}${close}`;
  return `${open}\n${entries.map((entry) => `  ${entry.replaceAll("\n", "\n  ")},\n`).join("")}${close}`;
}

/** JSON data as an expression, which is also its literal type. What is over `width` takes a line for each entry. */
export function literal(value: unknown, width = 100): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value);
  const entries = isList
    ? value.map((item) => literal(item, width))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : `${propertyKey(key)}: ${literal(item, width)}`,
      );
  const line = entries.join(", ");
  if (entries.length === 0 || line.length > width) return block(entries, isList ? "[]" : "{}");
  return isList ? `[${line}]` : `{ ${line} }`;
}

const SPREAD_FIELDS = new Set(["input", "output", "params", "properties"]);

function jsonLines(value: unknown, indent: string, holdsNames: boolean): string {
  if (!isObject(value)) return stringifyJson(value);
  const inner = `${indent} `;
  let lines = "";
  for (const key of Object.keys(value)) {
    const field = value[key];
    if (field === undefined) continue;
    const spread = !holdsNames && SPREAD_FIELDS.has(key);
    const text = spread ? jsonLines(field, inner, key === "params" || key === "properties") : stringifyJson(field);
    lines += `${lines && ","}\n${inner}${JSON.stringify(key)}:${text}`;
  }
  return lines ? `{${lines}\n${indent}}` : "{}";
}

/**
 * A string of the JSON text of an action or a schema, with a line for each field, argument and property. The lines are
 * continued, since a template literal takes half as long again to scan.
 */
export function jsonText(value: unknown): string {
  return `'${toAscii(jsonLines(value, "", false)).replace(/['\\\n]/g, "\\$&")}'`;
}

/** Most is printable ASCII with no `@` or `*`, and so needs no change. */
const PLAIN_PROSE = /^[\n -)+-?A-~]*$/;

/** Prose that can neither end a comment nor be read as a tag, a pragma or a compiler directive. */
export function commentText(prose: string): string {
  if (PLAIN_PROSE.test(prose)) return prose.trim();
  return prose
    .trim()
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, " ")
    .replaceAll("*/", "*\\/")
    .replace(/(?<![\w`])@(?=\w)/g, "\\@");
}

/** `@name value`, for a comment. */
export const commentTag = (name: string, value = ""): string =>
  `@${name} ${commentText(value).replaceAll("\n", " ")}`.trimEnd();

/** Takes what `commentText` and `commentTag` give. */
export function docComment(text: string): string {
  if (!text.includes("\n")) return `/** ${text} */`;
  const lines = text.split("\n").map((line) => ` * ${line}`.trimEnd());
  return `/**\n${lines.join("\n")}\n */`;
}
