import { describe, expect, test } from "vitest";
import { diffSnapshots } from "../../generator/diff/diff.ts";
import { snapshotFrom } from "../support/toolkits.ts";

const [string, integer, number] = ["string", "integer", "number"].map((type) => ({ type }));
const ref = (name) => ({ $ref: `#/schemas/${name}` });
const object = (properties, required = []) => ({ type: "object", properties, required });
const closed = (...args) => ({ ...object(...args), additionalProperties: false });
const list = (items) => ({ type: "array", items });
const tagged = (tag, more) => object({ kind: { const: tag }, ...more }, ["kind"]);

/** One action that takes and gives `x`. */
function toolkit(x, schemas = {}) {
  const action = { description: "Do it.", request: "POST /it", input: object({ x }), output: object({ x }) };
  return snapshotFrom({ toolkit: "acme", actions: { DO: action }, schemas });
}

const lines = (from, to) =>
  diffSnapshots(from, to).map(({ severity, path, message }) => `${severity} ${path} ${message}`);

function worst(from, to) {
  const changes = diffSnapshots(toolkit(from), toolkit(to));
  const of = (side) =>
    ["breaking", "risky", "safe"].find((one) =>
      changes.some(({ path, severity }) => severity === one && path.startsWith(side)),
    );
  return [of("input"), of("output")];
}

describe("narrowing breaks an input and widening an output; the opposite is safe", () => {
  test.each([
    ["required", object({ a: string }), object({ a: string }, ["a"])],
    ["type", { type: ["string", "integer"] }, string],
    ["integer", number, integer],
    ["int64", { ...integer, format: "int64" }, integer],
    ["null", { type: ["string", "null"] }, string],
    ["null as a branch", { anyOf: [object({ a: string }), { type: "null" }] }, object({ a: string })],
    ["an enum for any text", string, { enum: ["a"] }],
    ["a type for any value", {}, list(string)],
    ["minimum", { ...number, minimum: 1 }, { ...number, exclusiveMinimum: 1 }],
    ["a bigint bound", { ...integer, maximum: 9007199254740993n }, { ...integer, maximum: 9007199254740992n }],
    ["multipleOf", { ...integer, multipleOf: 2 }, { ...integer, multipleOf: 4 }],
    ["maxLength", string, { ...string, maxLength: 3 }],
    ["pattern", string, { ...string, pattern: "^a" }],
    ["uniqueItems", list(string), { ...list(string), uniqueItems: true }],
    ["items", list(number), list(integer)],
    ["a tuple", { type: "array", prefixItems: [string, number] }, { type: "array", prefixItems: [string, integer] }],
    ["a map", { type: "object", additionalProperties: number }, { type: "object", additionalProperties: integer }],
    ["other fields", object({ a: string }), closed({ a: string })],
    ["a tagged branch", { oneOf: [tagged("card"), tagged("bank")] }, { oneOf: [tagged("bank")] }],
    [
      "inside a moved branch",
      { oneOf: [tagged("a", { n: number }), tagged("b")] },
      { oneOf: [tagged("b"), tagged("a", { n: integer })] },
    ],
    ["allOf", object({ a: string }), { allOf: [object({ a: string }), { required: ["a"] }] }],
    ["not", string, { ...string, not: { const: "a" } }],
    ["a field named __proto__", object({ ["__proto__"]: number }), object({ ["__proto__"]: integer })],
  ])("%s", (_name, wide, narrow) => {
    expect(worst(wide, narrow)).toEqual(["breaking", "safe"]);
    expect(worst(narrow, wide)).toEqual(["safe", "breaking"]);
  });
});

test.each([
  ["a new enum member", { enum: ["a"] }, { enum: ["a", "b"] }, ["safe", "risky"]],
  ["null in an enum", { enum: ["a"] }, { enum: ["a", null] }, ["safe", "breaking"]],
  ["a new default", string, { ...string, default: "a" }, ["risky", "safe"]],
  ["a new description", string, { ...string, description: "Text." }, ["risky", "safe"]],
  ["a deprecated field", string, { ...string, deprecated: true }, ["risky", "risky"]],
  ["another format", { ...string, format: "date" }, { ...string, format: "date-time" }, ["risky", "risky"]],
  ["a removed field", object({ a: string, b: string }), object({ a: string }), ["breaking", "breaking"]],
  ["a new field of a closed object", closed({ a: string }), closed({ a: string, b: string }), ["safe", "breaking"]],
  ["a new field of an open object", object({ a: string }), object({ a: string, b: string }), ["breaking", "safe"]],
  [
    "a branch that overlaps another",
    { oneOf: [integer, string] },
    { oneOf: [integer, string, number] },
    ["breaking", "breaking"],
  ],
])("%s", (_name, from, to, expected) => {
  expect(worst(from, to)).toEqual(expected);
});

test.each([
  ["a list of types and a union", { type: ["string", "null"] }, { oneOf: [{ type: "null" }, string] }],
  ["an enum and its constants", { enum: ["a", "b"] }, { anyOf: [{ const: "b" }, { const: "a" }] }],
  [
    "an object and its parts",
    object({ a: string, b: number }, ["a", "b"]),
    { allOf: [object({ b: number }, ["b"]), object({ a: string }, ["a"])] },
  ],
  ["two ways to bound an integer", { ...integer, minimum: 1 }, { ...integer, exclusiveMinimum: 0 }],
])("%s are the same", (_name, from, to) => {
  expect(lines(toolkit(from), toolkit(to))).toEqual([]);
});

test("a change in a recursive schema is reported once, through a new name and another depth of unrolling", () => {
  const node = (id, next) => object({ id, children: list(next) });
  const before = toolkit(ref("Node"), { Node: node(number, ref("Node")) });
  expect(lines(before, toolkit(node(number, ref("Tree")), { Tree: node(number, ref("Tree")) }))).toEqual([]);
  expect(lines(before, toolkit(ref("Tree"), { Tree: node(integer, ref("Tree")) }))).toEqual([
    "breaking input.x.id must now be an integer",
    "safe output.x.id must now be an integer",
  ]);
});

test("a shared schema is reported at each of its nearest places", () => {
  const version = (zip) =>
    toolkit(object({ billing: ref("Address"), "ship.to": ref("Address") }), { Address: object({ zip }) });
  expect(lines(version(string), version(integer)).filter((line) => line.includes("input"))).toEqual([
    "breaking input.x.billing.zip changed from a string to a number",
    'breaking input.x["ship.to"].zip changed from a string to a number',
  ]);
});

test("a schema with 2^2000 paths to one change gives one change a side", () => {
  function version(leaf) {
    const schemas = { S2000: leaf };
    for (let level = 0; level < 2000; level++)
      schemas[`S${level}`] = object({ a: ref(`S${level + 1}`), b: ref(`S${level + 1}`) });
    return toolkit(ref("S0"), schemas);
  }
  expect(diffSnapshots(version(number), version(integer)).map(({ severity }) => severity)).toEqual([
    "breaking",
    "safe",
  ]);
});

test("a product of unions that is too large to multiply out is still compared", () => {
  const either = (name, type) => ({ anyOf: [object({ [`${name}a`]: type }), object({ [`${name}b`]: string })] });
  const version = (last) => ({
    allOf: Array.from({ length: 30 }, (_, index) => either(index, index === 29 ? last : string)),
  });
  expect(worst(version(number), version(integer))[0]).toBe("breaking");
});

describe("a union with a tag", () => {
  const branches = (count, more) => Array.from({ length: count }, (_, index) => tagged(`k${index}`, more(index)));

  test("pairs its branches by it, in any order", () => {
    const before = branches(300, () => ({ n: number }));
    const after = branches(300, (index) => ({ n: index === 7 ? integer : number })).toReversed();
    expect(worst({ oneOf: before }, { oneOf: after })).toEqual(["breaking", "safe"]);
  });

  test("still meets a branch that has no tag", () => {
    const kinds = branches(3, () => ({}));
    const [before, after] = [[], [object({ n: number })]].map((more) => toolkit({ oneOf: [...more, ...kinds] }));
    expect(lines(before, after)).toContainEqual(expect.stringMatching(/^breaking input.x .* overlap/));
  });

  test("still has an overlap where two branches share a value", () => {
    const withKinds = (...kinds) => object({ kind: { enum: kinds } }, ["kind"]);
    const [before, after] = [withKinds("b", "c"), withKinds("b", "c", "a")].map((last) =>
      toolkit({ oneOf: [tagged("a"), tagged("z"), last] }),
    );
    expect(lines(before, after)).toContainEqual(expect.stringMatching(/^breaking input.x .* overlap/));
  });
});
