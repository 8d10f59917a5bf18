import fc from "fast-check";

// Few names and small numbers, so that schemas and values meet often.
const key = fc.constantFrom("a", "b", "xa");
const count = fc.nat(3);
const scalar = fc.constantFrom(null, true, false, 0, 1, 2, -1, 1.5, "", "a", "ab", "😀", "😀😀");
export const plain = (arbitrary) => arbitrary.map((generated) => JSON.parse(JSON.stringify(generated)));

export const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 2 }, scalar, fc.array(tie("value"), { maxLength: 3 }), fc.dictionary(key, tie("value"))),
}));

const type = fc.constantFrom("object", "array", "string", "number", "integer", "boolean", "null");

/** Any mix of the keywords that validate, however little sense it makes. `more` gives further ones. */
export const anySchema = (more = () => ({})) =>
  fc.letrec((tie) => {
    const one = tie("schema");
    const several = fc.array(one, { minLength: 1, maxLength: 3 });
    const keywords = {
      type: fc.oneof(type, fc.uniqueArray(type, { minLength: 2, maxLength: 3 })),
      enum: fc.uniqueArray(anyValue, { minLength: 1, maxLength: 4, selector: (item) => JSON.stringify(item) }),
      const: anyValue,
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
      ...more(one),
    };
    const keyword = fc.oneof(
      ...Object.entries(keywords).map(([name, setting]) => fc.tuple(fc.constant(name), setting)),
    );
    return {
      schema: fc.oneof({ maxDepth: 3 }, fc.oneof(fc.boolean(), fc.record({ type })), {
        arbitrary: fc.array(keyword, { minLength: 1, maxLength: 4 }).map(Object.fromEntries),
        weight: 6,
      }),
    };
  }).schema;

const hardKey = fc.constantFrom(
  "a",
  "b",
  "$x",
  "__proto__",
  "constructor",
  "other_fields",
  "option_1",
  "set_to_null",
  "",
);

const wildSchema = anySchema((one) => ({
  $ref: fc.constantFrom("#/schemas/Leaf", "#/schemas/Tree"),
  properties: fc.array(fc.tuple(hardKey, one), { maxLength: 3 }).map(Object.fromEntries),
  required: fc.uniqueArray(hardKey, { maxLength: 2 }),
  format: fc.constantFrom("binary", "int64", "date-time", "constructor"),
  unevaluatedProperties: one,
  unevaluatedItems: one,
  default: anyValue,
  examples: fc.array(anyValue, { maxLength: 1 }),
  readOnly: fc.boolean(),
}));

/** `{ input, schemas }` for an action, with references, recursion, files and awkward names. */
export const anyInput = plain(fc.tuple(wildSchema, wildSchema, wildSchema, anySchema())).map(([a, b, root, leaf]) => ({
  input: { ...(typeof root === "object" && root), type: "object", properties: { ...root.properties, a } },
  schemas: { Leaf: leaf, Tree: { properties: { b, xa: { $ref: "#/schemas/Tree" } } } },
}));
