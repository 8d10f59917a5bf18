const KEYS = ["a", "b", "c"];
const text = { type: "string" };

const LEAVES = [
  text,
  text,
  { type: "number" },
  { type: "integer" },
  { type: "integer", format: "int64" },
  { type: "boolean" },
  { type: ["string", "null"] },
  { enum: ["x", "y"] },
  { enum: ["x", "y", "z"] },
  { enum: [1, 2] },
  { const: "x" },
  {},
];

function objectOf(random, depth) {
  const keys = KEYS.filter((key) => key === "a" || random.below(2));
  const properties = Object.fromEntries(keys.map((key) => [key, schemaOf(random, depth - 1)]));
  return { type: "object", properties, required: keys.filter(() => random.below(2)) };
}

export function schemaOf(random, depth) {
  const inner = () => schemaOf(random, depth - 1);
  const leaf = () => structuredClone(random.pick(LEAVES));
  const tagged = (tag) => ({ type: "object", required: ["tag"], properties: { tag: { const: tag }, a: inner() } });
  const makers = [
    leaf,
    () => objectOf(random, depth),
    () => objectOf(random, depth),
    () => ({ type: "array", items: inner() }),
    () => ({ type: "array", prefixItems: [inner(), leaf()], minItems: random.below(3), items: random.below(2) === 0 }),
    () => ({ type: "object", additionalProperties: inner() }),
    () => ({ anyOf: [tagged("x"), tagged("y")] }),
  ];
  return depth <= 0 ? leaf() : random.pick(makers)();
}

function nodesOf(root) {
  const nodes = [root];
  for (const { properties = {}, prefixItems = [], anyOf = [], items, additionalProperties } of nodes) {
    const children = [...Object.values(properties), ...prefixItems, ...anyOf, items, additionalProperties];
    nodes.push(...children.filter((child) => typeof child === "object"));
  }
  return nodes;
}

const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/** The changes that suit a schema, each as the schema that it becomes. */
function successorsOf(node, random) {
  const { properties, required, items, prefixItems, anyOf } = node;
  const fresh = schemaOf(random, random.below(2));
  const key = random.pick(KEYS);
  const all = [fresh, { anyOf: [{ ...node }, random.pick([{ type: "null" }, fresh])] }];
  if (properties) {
    const { [key]: _removed, ...others } = properties;
    all.push(
      { ...node, properties: others, required: required.filter((name) => name !== key) },
      { ...node, properties: { [key]: fresh, ...properties }, required: toggled(required, key) },
      { ...node, properties: { [key]: fresh, ...properties } },
      { ...node, additionalProperties: random.pick([true, false, text]) },
    );
  }
  if (node.additionalProperties) all.push({ ...node, properties: { [key]: node.additionalProperties }, required: [] });
  if (prefixItems)
    all.push(
      { ...node, minItems: random.below(3) },
      { ...node, items: !items },
      { type: "array", items: prefixItems[0] },
    );
  else if (items)
    all.push(
      { ...node, prefixItems: [items], minItems: random.below(2) },
      { type: "array", prefixItems: [items, items], items: false },
    );
  if (node.enum)
    all.push(
      { enum: toggled(node.enum, random.pick(node.enum.includes(1) ? [2, 3] : ["y", "z"])) },
      { type: typeof node.enum[0] },
    );
  if (node.type === "string") all.push({ enum: ["x", "y"] });
  if (anyOf)
    all.push(random.pick(anyOf), {
      anyOf: [...anyOf, { type: "object", required: ["tag"], properties: { tag: { const: "z" } } }],
    });
  return all;
}

/** A copy with one change, of the sort that a new release makes. */
export function changed(schema, random) {
  const copy = structuredClone(schema);
  const node = random.pick(nodesOf(copy));
  const next = structuredClone(random.pick(successorsOf(node, random)));
  for (const keyword of Object.keys(node)) delete node[keyword];
  Object.assign(node, next);
  return copy;
}
