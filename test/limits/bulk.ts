import { aliasTower, description, LEAF, mapOf, object, ref, SPEC_FILE, spec, times, withYaml } from "./build.ts";

const LONG = 150_000;

/** Too much of one thing. Each must work, or be refused with its `cause`, and soon. */
export const bulkyInputs = [
  {
    name: "an object of 20,000 fields",
    dear: true,
    files: () => spec(object(mapOf(20_000, (index) => [`f${index}`, LEAF]))),
  },
  {
    name: "an input of 50,000 required arguments",
    dear: true,
    files: () =>
      spec(
        LEAF,
        {},
        {
          input: object(
            mapOf(50_000, (index) => [`f${index}`, LEAF]),
            { required: times(50_000, (index) => `f${index}`) },
          ),
        },
      ),
  },
  {
    name: "an enum of 150,000 members",
    dear: true,
    files: () => spec({ anyOf: [LEAF, { enum: times(LONG, (index) => index + 0.5) }] }),
  },
  {
    name: "a union of 4,000 objects",
    dear: true,
    files: () => spec({ oneOf: times(4000, (index) => object({ [`f${index}`]: LEAF })) }),
  },
  {
    name: "a union of 20,000 constants",
    dear: true,
    files: () => spec({ anyOf: [LEAF, ...times(20_000, (index) => ({ const: index }))] }),
  },
  {
    name: "a tuple of 20,000 items",
    dear: true,
    files: () => spec({ type: "array", prefixItems: times(20_000, () => LEAF) }),
  },
  {
    name: "a list of at least a billion items",
    files: () => spec({ type: "array", prefixItems: [LEAF], minItems: 1e9 }),
  },
  ...[" ", "_", "{", '"', "a.", "\n", "/"].flatMap((unit) => {
    const long = `a${unit.repeat(LONG)}b`;
    const prose = { description: long, format: long };
    return [
      {
        name: `a spec's long runs of ${JSON.stringify(unit)}`,
        dear: true,
        files: () => spec(object({ [long]: LEAF }, prose), {}, { description: long, graphql: long }),
      },
      {
        name: `a description's long runs of ${JSON.stringify(unit)}`,
        dear: true,
        files: () =>
          description(
            object({ [long]: LEAF, other: ref(long) }, prose),
            { [long]: { pattern: long } },
            { info: { title: long, description: long }, servers: [{ url: `https://acme.example/${long}` }] },
          ),
      },
    ];
  }),
  {
    name: "a spec nested 100,000 deep",
    dear: true,
    files: () => ({ [SPEC_FILE]: `x-a: ${"[".repeat(1e5)}${"]".repeat(1e5)}` }),
    cause: /nested over 256/,
  },
  {
    name: "a description nested 100,000 deep",
    files: () => ({ "api.json": `{"a": ${"[".repeat(1e5)}9007199254740993${"]".repeat(1e5)}}` }),
    cause: /nested over 200/,
  },
  {
    name: "a spec's aliases that grow tenfold",
    files: () => ({ [SPEC_FILE]: withYaml(spec(LEAF)[SPEC_FILE], aliasTower(12)) }),
    cause: /aliases expand/,
  },
  {
    name: "a spec's merges that each hold the last",
    files: () => ({
      [SPEC_FILE]: withYaml(
        spec(LEAF)[SPEC_FILE],
        `x-a: &a0 {}, ${times(5000, (index) => `x-${index}: &a${index + 1} { <<: *a${index} }`)}`,
      ),
    }),
    cause: /nested over 256/,
  },
  {
    name: "a spec's merges inside merges",
    files: () => ({
      [SPEC_FILE]: withYaml(
        spec(LEAF)[SPEC_FILE],
        `x-0: &a0 {}, ${times(60, (index) => `x-a${index}: &a${index + 1} ${"{ <<: ".repeat(200)}*a${index} ${"}".repeat(200)}`)}`,
      ),
    }),
    cause: /nested over 256/,
  },
  {
    name: "a description's aliases that grow tenfold",
    files: () => ({ "api.yaml": withYaml(description(LEAF)["api.json"], aliasTower(12)) }),
    cause: /aliases add/,
  },
  {
    name: "a description's aliases of a long text",
    files() {
      const text = description(object(mapOf(20_000, (index) => [`f${index}`, { description: "ALIAS" }])))["api.json"];
      return { "api.yaml": `{ x-a: &a ${"a".repeat(100_000)}, ${text.slice(1).replaceAll('"ALIAS"', " *a ")}` };
    },
    cause: /aliases add/,
  },
  {
    name: "a description's schema of over 16 MB",
    dear: true,
    files: () => description(object({ leaf: LEAF, big: ref("Big") }), { Big: { description: "word ".repeat(4e6) } }),
    cause: /over the limit of 16 MB/,
  },
];
