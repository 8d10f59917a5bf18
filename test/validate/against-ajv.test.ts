import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mapSubschemas, schemaRef } from "../../runtime/definition/schema.ts";
import { validate } from "../../runtime/validate/validate.ts";
import { fuzzing } from "../support/fuzz.ts";

// Few names and small numbers, so that schemas and values meet often.
const key = fc.constantFrom("a", "b", "xa");
const count = fc.nat(3);
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, -1, 1.5, "", "a", "ab", "😀", "😀😀");
const plain = (arbitrary) => arbitrary.map((generated) => JSON.parse(JSON.stringify(generated)));

const { value } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, scalar, fc.array(tie("value"), { maxLength: 3 }), fc.dictionary(key, tie("value"))),
}));

const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");
const { schema } = fc.letrec((tie) => {
  const one = tie("schema");
  const several = fc.array(one, { minLength: 1, maxLength: 3 });
  const keywords = {
    type: fc.oneof(type, fc.uniqueArray(type, { minLength: 2, maxLength: 3 })),
    enum: fc.uniqueArray(value, { minLength: 1, maxLength: 4, selector: (item) => JSON.stringify(item) }),
    const: value,
    required: fc.uniqueArray(key),
    properties: fc.dictionary(key, one),
    patternProperties: fc.record({ "^x": one }),
    dependentRequired: fc.dictionary(key, fc.uniqueArray(key)),
    dependentSchemas: fc.dictionary(key, one),
    pattern: fc.constantFrom("^a", "^.$", "(?<!a)b|^(a*)*$"),
    multipleOf: fc.constantFrom(2, 0.5),
    uniqueItems: fc.boolean(),
    ...Object.fromEntries(["allOf", "anyOf", "oneOf", "prefixItems"].map((name) => [name, several])),
    ...Object.fromEntries(
      ["not", "if", "then", "else", "items", "contains", "additionalProperties", "propertyNames"].map((name) => [
        name,
        one,
      ]),
    ),
    ...Object.fromEntries(
      ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"]
        .concat("minProperties", "maxProperties", "minContains", "maxContains")
        .map((name) => [name, count]),
    ),
  };
  const keyword = fc.oneof(...Object.entries(keywords).map(([name, setting]) => fc.tuple(fc.constant(name), setting)));
  return {
    schema: fc.oneof({ maxDepth: 3 }, fc.oneof(fc.boolean(), fc.record({ type })), {
      arbitrary: fc.array(keyword, { minLength: 1, maxLength: 4 }).map(Object.fromEntries),
      weight: 6,
    }),
  };
});

/** The same rules with each subschema named, and equal ones under one name, so that verdicts are reused. */
function withNames(rules) {
  const nameIn = (child) => ({ $ref: schemaRef(JSON.stringify(child)) });
  const named = (one) => (typeof one === "boolean" ? one : mapSubschemas(one, nameIn));
  return { root: { allOf: [nameIn(rules), nameIn(rules)] }, lookup: (name) => named(JSON.parse(name)) };
}

test("names change no verdict, with unevaluated fields and items too", () => {
  const closed = fc.tuple(schema, schema, schema).map(([first, second, others]) => ({
    anyOf: [{ not: first }, first, { allOf: [second, first] }, second],
    unevaluatedProperties: others,
    unevaluatedItems: others,
  }));
  const property = fc.property(plain(closed), plain(fc.array(value, { minLength: 10 })), (rules, values) => {
    const { root, lookup } = withNames(rules);
    const fitting = (one) => values.map((candidate) => validate(one, candidate, lookup).length === 0);
    expect(fitting(root)).toEqual(fitting(rules));
  });
  fc.assert(property, fuzzing(100));
});

test("gives Ajv's verdict on generated schemas and values", () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, allErrors: true });
  const verdicts = { true: 0, false: 0 };
  fc.assert(
    fc.property(plain(schema), plain(fc.array(value, { minLength: 20, maxLength: 20 })), (rules, values) => {
      const judge = ajv.compile(rules);
      for (const candidate of values) {
        const fits = validate(rules, candidate, () => true).length === 0;
        expect(fits, JSON.stringify(candidate)).toBe(judge(candidate));
        verdicts[fits]++;
      }
    }),
    fuzzing(600),
  );
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(2000);
});
