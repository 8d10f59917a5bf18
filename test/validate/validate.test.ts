import { expect, test } from "vitest";
import { validate } from "../../runtime/validate/validate.ts";

const ref = (name) => ({ $ref: `#/schemas/${name}` });
const tagged = (kind, field) => ({
  type: "object",
  required: ["kind", field],
  properties: { kind: { const: kind }, [field]: { type: "string" } },
});
const named = {
  Comment: { type: "object", required: ["text"], properties: { replies: { type: "array", items: ref("Comment") } } },
  Filter: {
    anyOf: [
      { type: "object", required: ["all"], properties: { inner: ref("Filter") } },
      { type: "object", required: ["any"], properties: { inner: ref("Filter") } },
    ],
  },
};
const faults = (schema, value) =>
  validate(schema, value, (name) => named[name]).map(({ path, message }) => `${path} ${message}`.trim());

test.each([
  ["a missing field", { required: ["title"] }, {}, ["title is required"]],
  ["a field set to undefined", { required: ["title"] }, { title: undefined }, ["title is required"]],
  ["an inherited name", { required: ["toString"], properties: { constructor: false } }, {}, ["toString is required"]],
  ["a wrong type", { items: { type: ["string", "null"] } }, ["a", 1], ["[1] must be a string or null, not a number"]],
  ["a fraction", { type: "integer" }, 1.5, ["must be an integer, not a fraction"]],
  [
    "a misspelt field",
    { properties: { title: true }, additionalProperties: false },
    { titel: "x" },
    ['titel is unknown; did you mean "title"?'],
  ],
  ["a near choice", { enum: ["open", "closed"] }, "Open", ['must be one of "open", "closed"; did you mean "open"?']],
  [
    "recursion",
    ref("Comment"),
    { text: 1, replies: [{ text: 1, replies: [{}] }] },
    ["replies[0].replies[0].text is required"],
  ],
  ["a union of types", { anyOf: [{ type: "string" }, { type: "integer" }] }, true, ["must be a string or an integer"]],
  [
    "a tagged union",
    { oneOf: [tagged("card", "number"), tagged("bank", "iban")] },
    { kind: "bank" },
    ["iban is required"],
  ],
  [
    "a union with no tag",
    { anyOf: [{ required: ["text"] }, { required: ["blocks"] }] },
    {},
    ["fits none of its forms (text is required, or blocks is required)"],
  ],
  ["a bigint", { type: "integer", maximum: 2n ** 63n - 1n }, 2n ** 63n - 1n, []],
  ["a bigint out of range", { maximum: 2n ** 63n - 1n }, 2n ** 63n, ["must be at most 9223372036854775807"]],
  ["a rounded integer", { type: "integer" }, 2 ** 60, ["is too large for a number to keep every digit; pass a bigint"]],
  ["cents", { items: { multipleOf: 0.01 } }, [0.07, 19.99, 0.075], ["[2] must be a multiple of 0.01"]],
  ["a pattern that needs the older mode", { pattern: "^a\\_b$" }, "a_b", []],
  [
    "files",
    { items: { type: "string", format: "binary" } },
    [new Blob([]), new Uint8Array(1), "text", { base64: "YQ==" }],
    [],
  ],
  ["broken base64", { format: "binary" }, { base64: "a!" }, ["has a `base64` that is not valid base64"]],
  ["a file for an object", { type: "object" }, new Uint8Array(1), ["must be an object, not a file"]],
  [
    "fields that no fitting branch describes",
    { anyOf: [{ properties: { a: true } }, { properties: { b: false } }], unevaluatedProperties: false },
    { a: 1, b: 1 },
    ["b is unknown"],
  ],
  [
    "items past the described ones",
    { allOf: [{ prefixItems: [true] }], unevaluatedItems: false },
    [1, 2],
    ["[1] is not allowed"],
  ],
])("%s", (_name, schema, value, expected) => expect(faults(schema, value)).toEqual(expected));

test("a recursive union is not checked once for each path through it", () => {
  let value = {};
  for (let depth = 0; depth < 90; depth++) value = { any: true, inner: value };
  expect(faults(ref("Filter"), value)).toHaveLength(1);
});

test.each([
  ["allOf", (next) => ({ allOf: [next, next] }), "text", []],
  ["anyOf, for a scalar", (next) => ({ anyOf: [next, next] }), 1, ["must be a string"]],
  ["if and then", (next) => ({ if: next, then: next }), "text", []],
  [
    "unevaluatedProperties",
    (next) => ({ anyOf: [next, next], unevaluatedProperties: false }),
    {},
    ["must be a string"],
  ],
])("two ways to one schema through %s, 50 times over, are not each taken", (_name, twice, value, expected) => {
  const lookup = (name) => (name === "50" ? { type: "string" } : twice(ref(Number(name) + 1)));
  expect(validate(ref(0), value, lookup).map(({ message }) => message.split(",")[0])).toEqual(expected);
});

test("nor are two ways to one field", () => {
  const schemas = { Own: { ...ref("Base"), properties: { a: ref("Own") } }, Base: { properties: { a: ref("Own") } } };
  let value = {};
  for (let depth = 0; depth < 90; depth++) value = { a: value };
  expect(validate(ref("Own"), value, (name) => schemas[name])).toEqual([]);
});

test("one faulty object in two places is reported at both", () => {
  const comment = {};
  expect(faults({ items: ref("Comment") }, [comment, comment])).toEqual([
    "[0].text is required",
    "[1].text is required",
  ]);
});

test("long lists of choices and of items do not multiply", () => {
  const choices = Array.from({ length: 50_000 }, (_, index) => `choice ${index}`);
  const items = [...choices, ...choices.map((choice) => `no ${choice}`)];
  expect(faults({ uniqueItems: true, items: { anyOf: [{ enum: choices }, { pattern: "^no" }] } }, items)).toEqual([]);
  expect(faults({ enum: choices }, "choise 17")[0]).toMatch(/49980 more; did you mean "choice 17"\?$/);
});

test("a value that is too deep for the stack is refused", () => {
  let value = { text: "" };
  for (let depth = 0; depth < 50_000; depth++) value = { text: "", replies: [value] };
  expect(faults(ref("Comment"), value)).toEqual([expect.stringMatching(/is nested too deeply to be checked$/)]);
});

test("stops at twenty faults", () => {
  expect(faults({ items: { type: "string" } }, Array(100_000).fill(0))).toHaveLength(20);
});
