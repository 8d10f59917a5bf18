import {
  chain,
  description,
  descriptionChain,
  LEAF,
  mapOf,
  nest,
  object,
  ref,
  spec,
  specChain,
  times,
} from "./build.ts";

const field = (index) => object({ [`f${index}`]: { type: "boolean" } });
const closed = (schema) => ({ ...schema, additionalProperties: false });

/** Each doubles at every step, for whatever follows references without remembering them. */
const DOUBLINGS = {
  fields: (next) => object({ left: next, right: next }, { required: ["left", "right"] }),
  allOf: (next) => ({ allOf: [next, next] }),
  anyOf: (next) => ({ anyOf: [next, next] }),
  oneOf: (next, index) => ({ oneOf: [{ ...next, ...field(index) }, next] }),
  "products of unions": (next, index) => ({ ...next, oneOf: [field(index), field(index + 100)] }),
  conditions: (next) => ({ if: next, then: next, else: next }),
  "fields of both members": (next) => ({ allOf: [object({ a: next }), object({ a: { ...next, minProperties: 1 } })] }),
  tuples: (next) => ({ type: "array", prefixItems: [next], items: next }),
};

const NESTINGS = {
  "typed extras": (inner) => object({ inner }, { additionalProperties: { type: "boolean" } }),
  "required extras": (inner) => ({ type: "object", required: ["a", "b"], additionalProperties: inner }),
  "nullable lists": (items) => ({ type: ["array", "object", "null"], items }),
  "optional tuple items": (inner) => ({ type: "array", prefixItems: [true, inner, true] }),
  unions: (inner) => ({ anyOf: [inner, { type: "null" }] }),
};

/** No limit names these. Each must work, or be refused with its `cause`, and soon. */
export const hardShapes = [
  ...Object.entries(DOUBLINGS).flatMap(([name, link]) => [
    { name: `a spec that doubles in ${name}`, dear: /anyOf|oneOf|unions/.test(name), files: () => specChain(30, link) },
    { name: `a description that doubles in ${name}`, dear: true, files: () => descriptionChain(30, link) },
    {
      name: `an input that doubles in ${name}`,
      dear: true,
      files: () => spec(ref("S0"), chain(30, link), { input: object({ id: true }, { anyOf: [ref("S0")] }) }),
    },
    {
      name: `an enum that doubles in ${name}`,
      dear: true,
      files: () => spec(object({ leaf: LEAF, one: ref("S0") }), chain(30, link, { enum: [1, null, {}] })),
    },
  ]),
  ...Object.entries(NESTINGS).map(([name, wrap]) => ({
    name: `60 levels of ${name}`,
    files: () => spec(nest(60, wrap)),
  })),
  {
    name: "read-only fields in every combination",
    files: () =>
      specChain(30, (next, index) => ({
        anyOf: [object({ [`f${index}`]: { readOnly: true } }, next), next],
        required: times(30, (other) => `f${other}`),
      })),
    cause: /marked readOnly from outside in over 100 ways/,
  },
  {
    name: "5,000 broken references among 5,000 schemas",
    dear: true,
    files: () =>
      spec(
        LEAF,
        mapOf(5000, (index) => [`Schema${index}`, ref(`Missing${index}`)]),
      ),
    cause: /points at nothing/,
  },
  {
    name: "5,000 operations of one name",
    dear: true,
    files() {
      const post = { operationId: "go", requestBody: { content: { "application/json": { schema: ref("Value") } } } };
      return description(
        LEAF,
        {},
        { paths: mapOf(5000, (index) => [`/${"-".repeat(index % 70)}/${"_".repeat(index / 70)}`, { post }]) },
      );
    },
  },
  {
    name: "1,000 kinds of one parent, each with a discriminator",
    dear: true,
    files() {
      const parent = object({ kind: LEAF }, { discriminator: { propertyName: "kind" } });
      return description(ref("Parent"), {
        Parent: parent,
        ...mapOf(1000, (index) => [
          `Kind${index}`,
          { ...parent, allOf: [ref(index ? `Kind${(index - 1) >> 1}` : "Parent")] },
        ]),
      });
    },
  },
  {
    name: "a description that gets deeper than a spec may be",
    note: /nested over 256/,
    files: () =>
      description(object({ leaf: LEAF, deep: ref("Deep") }), {
        Deep: nest(190, (items) => ({ items, nullable: true, allOf: [true] })),
      }),
  },
  {
    name: "closed alternatives that double",
    files: () => spec(LEAF, chain(30, DOUBLINGS.anyOf, closed(field(0))), { input: object({ id: true }, ref("S0")) }),
    cause: /over 10000 closed alternatives/,
  },
  {
    name: "10,000 schemas that each hold the next",
    dear: true,
    files: () => specChain(10_000, (next) => object({ next })),
  },
  {
    name: "10,000 lists that each hold the next",
    dear: true,
    files: () => specChain(10_000, (items) => ({ type: "array", items })),
  },
  {
    name: "a ring of 10,000 schemas",
    dear: true,
    files: () => specChain(10_000, (next) => object({ next }), object({ leaf: LEAF, next: ref("S0") })),
  },
  {
    name: "a chain of 10,000 references",
    dear: true,
    files: () => specChain(10_000, (next) => next),
    cause: /chain of over 100/,
  },
  {
    name: "a description's 10,000 schemas that each hold the next",
    dear: true,
    files: () => descriptionChain(10_000, (next) => object({ next })),
  },
  {
    name: "a description's chain of 10,000 references",
    dear: true,
    files: () => descriptionChain(10_000, (next, index) => (index ? next : object({ leaf: LEAF, next }))),
  },
  {
    name: "a description's chain of deep compositions",
    note: /through over 40 others/,
    files: () =>
      descriptionChain(39, (next) =>
        object(
          { leaf: LEAF },
          nest(90, (inner) => ({ allOf: [inner] }), next),
        ),
      ),
  },
];
