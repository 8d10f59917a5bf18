import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mapSubschemas, schemaRef } from "../../runtime/definition/schema.ts";
import { validate } from "../../runtime/validate/validate.ts";
import { anySchema, anyValue, plain } from "../support/any-schema.ts";
import { fuzzing } from "../support/fuzz.ts";

const [schema, value] = [anySchema(), anyValue];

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
  // No such keyword is generated here, and Ajv's own tracking for them can throw.
  ajv.opts.unevaluated = false;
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
