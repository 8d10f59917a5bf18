import { stringifyJson } from "../../runtime/json/stringify.ts";

export const MB = 2 ** 20;

/** Each case has one, and its next version changes it, so that `diff` has to go all the way down. */
export const LEAF = { type: "string" };
export const changeLeaf = (text) => text.replace('"type":"string"', '"type":"number"');

export const times = (count, make) => Array.from({ length: count }, (_item, index) => make(index));
export const mapOf = (count, entry) => Object.fromEntries(times(count, entry));
export const nest = (count, wrap, inner = LEAF) => times(count, () => 0).reduce((schema) => wrap(schema), inner);
export const object = (properties, more) => ({ type: "object", properties, ...more });
export const ref = (name) => ({ $ref: `#/schemas/${name}` });

/** S0 to S`count`, each made from a reference to the next. */
export const chain = (count, link, last = object({ leaf: LEAF })) => ({
  ...mapOf(count, (index) => [`S${index}`, link(ref(`S${index + 1}`), index)]),
  [`S${count}`]: last,
});

export const SPEC_FILE = "specs/acme/toolkit.yaml";

/** A spec with one action, which takes and gives `schema`. */
export function spec(schema, schemas, action) {
  const GO = { request: "POST /go", input: object({ value: ref("Value") }), output: ref("Value"), ...action };
  return { [SPEC_FILE]: stringifyJson({ toolkit: "acme", actions: { GO }, schemas: { ...schemas, Value: schema } }) };
}

export const specChain = (...links) => spec(ref("S0"), chain(...links));

/** The same as an OpenAPI description. */
export function description(schema, schemas, rest) {
  const content = { "application/json": { schema: ref("Value") } };
  const paths = { "/go": { post: { requestBody: { content }, responses: { 200: { content } } } } };
  const components = { schemas: { ...schemas, Value: schema } };
  const text = stringifyJson({ openapi: "3.1.0", paths, components, ...rest });
  return { "api.json": text.replaceAll("#/schemas/", "#/components/schemas/") };
}

export const descriptionChain = (...links) => description(ref("S0"), chain(...links));

/** Fills a text up to `bytes` with white space, in lines. */
export const padded = (text, bytes) => text.padEnd(bytes, `\n${" ".repeat(999)}`);

/** Adds top-level YAML to a document that is written as JSON. */
export const withYaml = (json, yaml) => `${json.slice(0, -1)}, ${yaml}}`;

/** Lists that each hold ten of the one before. */
export const aliasTower = (levels) =>
  times(levels, (level) => `x-${level}: &a${level} [${times(10, () => (level ? `*a${level - 1} ` : 0))}]`).join(", ");
