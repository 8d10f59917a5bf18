export const ref = (name) => ({ $ref: `#/schemas/${name}` });
export const object = (properties, more = {}) => ({ type: "object", properties, ...more });
export const text = { type: "string" };
const number = { type: "number" };

const Pet = object({ name: text, age: number }, { required: ["name"] });
const twoWays = (index) => ({ oneOf: [..."abcdefgh"].map((letter) => object({ [letter + index]: text })) });

/**
 * Each schema is the argument `value` and the output of one action. `fits` and `misfits` are values for the argument;
 * `is` is the exact type of the output; `reads` and `misreads` are statements about an output called `out`.
 */
export const typeCases = [
  {
    name: "enum literals",
    schema: { enum: ["it's", -3, null, 'a"\\b\u2028'] },
    is: `"it's" | -3 | null | 'a"\\\\b\\u2028'`,
    misfits: ['"its"', "3"],
  },
  { name: "a const of false", schema: { const: false }, is: "false", misfits: ["true"] },
  { name: "a const of zero", schema: { type: "integer", const: 0 }, is: "0" },
  { name: "an empty const", schema: { const: "" }, is: '""' },
  { name: "a const of null", schema: { const: null }, is: "null" },
  {
    name: "literals with structure, and big ones",
    schema: { enum: [{ a: [1, "x"] }, 9007199254740993n] },
    is: '{ a: [1, "x"] } | 9007199254740993n',
  },
  { name: "a list of literals", schema: { type: "array", items: { enum: ["a", 1] } }, is: '("a" | 1)[]' },
  { name: "a default, which is no type", schema: { default: "x" }, is: "unknown", fits: ["3"] },
  {
    name: "required beside allOf",
    schemas: { Pet },
    schema: object({ old: { allOf: [ref("Pet")], required: ["age"] }, any: ref("Pet") }, { required: ["old"] }),
    fits: ['{ old: { name: "a", age: 1 }, any: { name: "b" } }'],
    misfits: ['{ old: { name: "a" } }', '{ old: { name: "a", age: undefined } }', '{ old: { name: "a", age: "1" } }'],
    reads: ["out.old.age.toFixed()"],
    misreads: ["out.any!.age.toFixed()", "out.old.colour"],
  },
  {
    name: "required in a member of allOf",
    schemas: { Pet },
    schema: { allOf: [ref("Pet"), { required: ["age"] }, { type: "object" }] },
    fits: ['{ name: "a", age: 1 }'],
    misfits: ['{ name: "a" }', '{ name: "a", age: 1, agee: 2 }'],
  },
  {
    name: "properties beside oneOf",
    schema: object(
      { id: number },
      {
        required: ["id"],
        oneOf: [object({ a: text }, { required: ["a"] }), object({ b: number }, { required: ["b"] })],
      },
    ),
    fits: ['{ id: 1, a: "x" }', "{ id: 1, b: 2 }"],
    misfits: ['{ a: "x" }', "{ b: 2 }", "{ id: 1 }", '{ id: 1, b: "x" }'],
    reads: ["out.id.toFixed()"],
  },
  {
    name: "branches that only require",
    schema: object({ a: text, b: text }, { anyOf: [{ required: ["a"] }, { required: ["b"] }] }),
    fits: ['{ a: "x" }', '{ b: "x" }'],
    misfits: ["{}", '{ a: "x", c: "y" }'],
  },
  {
    name: "branches that only bound",
    schema: { type: "string", anyOf: [{ format: "date" }, { maxLength: 0 }] },
    is: "string",
  },
  {
    name: "a nullable object",
    schemas: { Pet },
    schema: { anyOf: [ref("Pet"), { ...object({ id: number }), type: ["object", "null"] }] },
    fits: ["null", '{ name: "a" }', "{ id: 1 }"],
    misfits: ["1"],
  },
  {
    name: "an intersection of many unions",
    schema: { allOf: [1, 2, 3, 4, 5, 6, 7].map(twoWays) },
    fits: ['{ a1: "x", b2: "y", c7: "z" }'],
  },
  {
    name: "typed extra keys",
    schema: object({ total: number, note: text }, { required: ["total"], additionalProperties: text }),
    fits: ['{ total: 1, a: "x" }'],
    misfits: ['{ total: "1" }', "{ total: 1, a: true }"],
    reads: ["out.total.toFixed()"],
  },
  {
    name: "typed extra keys inside typed extra keys",
    schema: Array.from({ length: 25 }).reduce((inner) => object({ inner }, { additionalProperties: text }), number),
    fits: ['{ inner: { a: "x" }, b: "y" }'],
  },
  {
    name: "keys by pattern",
    schema: { type: "object", patternProperties: { "^x-*/": number } },
    fits: ['{ "x-/": 1 }'],
    misfits: ['{ "x-/": "1" }'],
  },
  {
    name: "an open object",
    schema: { type: "object" },
    fits: ["{ a: { b: 1 } }", "new (class { a = 1 })()"],
    misfits: ["1"],
    reads: ["out.anything"],
    misreads: ["out.anything.more"],
  },
  {
    name: "an object that says it is open",
    schema: object({ a: text }, { additionalProperties: true }),
    fits: ['{ a: "x", b: 1 }'],
    misfits: ["{ a: 1 }"],
  },
  {
    name: "a required field that is not described",
    schema: { type: "object", required: ["a"] },
    fits: ["{ a: { b: 1 }, c: 2 }", "{ a: null }"],
    misfits: ["{}"],
  },
  {
    name: "an empty object",
    schema: { type: "object", additionalProperties: false },
    fits: ["{}"],
    misfits: ["{ a: 1 }"],
  },
  {
    name: "optional, with a default",
    schema: object({ size: { type: "integer", default: 10 } }),
    is: "{ size?: number }",
    fits: ["{}", "{ size: undefined }"],
  },
  {
    name: "required and nullable",
    schema: object({ due: { type: ["string", "null"] } }, { required: ["due"] }),
    is: "{ due: string | null }",
    misfits: ["{}"],
  },
  {
    name: "readOnly and writeOnly at any depth",
    schemas: {
      User: object(
        { createdAt: { ...text, readOnly: true }, password: { ...text, writeOnly: true } },
        { required: ["createdAt", "password"] },
      ),
    },
    schema: { type: "array", items: object({ user: ref("User") }, { required: ["user"] }) },
    fits: ['[{ user: { password: "x" } }]'],
    misfits: ["[{ user: {} }]"],
    reads: ["out[0].user.createdAt.length"],
    misreads: ["out[0].user.password.length"],
  },
  {
    name: "recursion",
    schemas: { Comment: object({ text, replies: { type: "array", items: ref("Comment") } }) },
    schema: ref("Comment"),
    fits: ['{ replies: [{ replies: [{ text: "x" }] }] }', "out"],
    misfits: [
      "{ replies: [{ replies: [{ text: 1 }] }] }",
      `${"{ replies: [".repeat(4)}{ text: "x", txet: "x" }${"] }".repeat(4)}`,
    ],
    reads: ["out.replies![0].replies![0].text!.length"],
  },
  {
    name: "cycles through unions and maps",
    schemas: {
      Tree: {
        anyOf: [text, { type: "array", items: ref("Tree") }, { type: "object", additionalProperties: ref("Tree") }],
      },
    },
    schema: ref("Tree"),
    fits: ['{ a: ["x", { b: "y" }] }', "out"],
    misfits: ["{ a: [{ b: 1 }] }"],
  },
  {
    name: "an open tuple",
    schema: { type: "array", prefixItems: [number, { type: "boolean" }] },
    is: "[number?, boolean?, ...unknown[]]",
    fits: ["[]", '[1, true, "more"]'],
    misfits: ["[true]"],
  },
  {
    name: "a tuple closed by items",
    schema: { type: "array", prefixItems: [number, { enum: ["a", "b"] }], items: false, minItems: 1 },
    is: '[number, ("a" | "b")?]',
    misfits: ["[]", '[1, "a", 2]'],
  },
  {
    name: "a list of tuples closed by maxItems",
    schema: { type: "array", items: { prefixItems: [object({ a: text }), text], minItems: 2, maxItems: 2 } },
    is: "[{ a?: string }, string][]",
  },
  {
    name: "a tuple that holds lists of itself",
    schemas: {
      Call: { prefixItems: [text, { type: "array", items: ref("Call") }], minItems: 1, items: false },
      Table: { prefixItems: [text], items: { type: "array", items: ref("Table") } },
    },
    schema: object({ call: ref("Call"), table: ref("Table") }),
    fits: ['{ call: ["a", [["b"]]], table: ["a", [["b"]]] }', "out"],
    misfits: ['{ call: ["a", [[1]]] }'],
  },
  { name: "bounds on a list", schema: { type: "array", items: text, minItems: 1, maxItems: 3 }, is: "string[]" },
  {
    name: "int64",
    schema: { type: "array", items: { type: "integer", format: "int64" } },
    is: "(number | bigint)[]",
  },
  {
    name: "fields named like an object's own",
    schema: object({ toString: text, constructor: text, hasOwnProperty: text, ["__proto__"]: text, delete: text }),
    fits: ["{}", '{ hasOwnProperty: "x", ["__proto__"]: "y", delete: "z" }'],
    misfits: ["{ toString: 1 }"],
    reads: ["out.__proto__!.length", 'const named: AcmeGoOutput = { delete: "z" }'],
  },
  {
    name: "fields named like syntax or keywords of a schema",
    schema: object({ "[k: string]": text, "a-b": text, 404: text, "": text, "}": text, length: number, tsType: text }),
    fits: ['{ "[k: string]": "x", "a-b": "x", 404: "x", "": "x", "}": "x", length: 1, tsType: "x" }'],
    misfits: ['{ other: "x" }'],
  },
];
