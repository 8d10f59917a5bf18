const BY_TYPE = { string: '"x"', number: "1", integer: "1", boolean: "true", null: "null" };
const typesOf = ({ type = [] }) => [type].flat();
const literals = (schema) => (schema.enum ?? [schema.const].filter(Boolean)).map((value) => JSON.stringify(value));

/** The type that a user would write by hand for a schema's values. */
function typeOf(schema) {
  const { properties, required, prefixItems, minItems, items, additionalProperties, anyOf } = schema;
  if (anyOf) return anyOf.map(typeOf).join(" | ");
  if (properties) {
    const field = ([key, value]) => `${key}${required.includes(key) ? "" : "?"}: ${typeOf(value)}`;
    return `{ ${Object.entries(properties).map(field).join("; ")} }`;
  }
  if (prefixItems) {
    const positions = prefixItems.map((item, index) => `(${typeOf(item)})${index < minItems ? "" : "?"}`);
    return `[${[...positions, ...(items ? ["...unknown[]"] : [])].join(", ")}]`;
  }
  if (items) return `(${typeOf(items)})[]`;
  if (additionalProperties) return `{ [key: string]: ${typeOf(additionalProperties)} }`;
  const types = typesOf(schema).map((type) => (type === "integer" ? "number" : type));
  return [...literals(schema), ...types, ...(schema.format ? ["bigint"] : [])].join(" | ") || "unknown";
}

/** An expression for an argument. Some parts are variables, which `declare` makes from a type or a value. */
function argumentOf(schema, { random, declare }) {
  const inner = (child) => argumentOf(child, { random, declare });
  const { properties, required, prefixItems, items, additionalProperties, anyOf } = schema;
  const written = () => {
    if (anyOf) return inner(random.pick(anyOf));
    if (properties) {
      const field = ([key, value]) => {
        const how = required.includes(key) ? 0 : random.below(4);
        return how === 3 ? [] : `${key}: ${how === 2 ? "undefined" : inner(value)}`;
      };
      return `{ ${Object.entries(properties).flatMap(field).join(", ")} }`;
    }
    if (prefixItems) return `[${[...prefixItems.map(inner), ...(items && random.below(2) ? ["1"] : [])].join(", ")}]`;
    if (items) return `[${Array.from({ length: random.below(4) }, () => inner(items)).join(", ")}]`;
    if (additionalProperties) return `{ ${random.pick(["a", "other"])}: ${inner(additionalProperties)} }`;
    return random.pick([...literals(schema), ...typesOf(schema).map((type) => BY_TYPE[type])]) ?? "1";
  };
  const how = random.below(8);
  return how === 0 ? declare({ type: typeOf(schema) }) : how === 1 ? declare({ value: written() }) : written();
}

/** A statement that goes some way into a result, and uses what it finds. */
function readOf(root, random) {
  let [schema, code, mayLack] = [root, "result.value", false];
  while (random.below(6) > 0) {
    const { properties, required, prefixItems, minItems, items, additionalProperties } = schema.anyOf?.[0] ?? schema;
    const dot = mayLack ? "?." : "";
    if (properties) {
      const key = random.pick(Object.keys(properties));
      [schema, code] = [
        schema.anyOf ? { anyOf: schema.anyOf.map((one) => one.properties[key]) } : properties[key],
        `${code}${dot || "."}${key}`,
      ];
      mayLack ||= !required.includes(key);
      if (schema.anyOf && key === "tag") schema = { enum: schema.anyOf.map((one) => one.const) };
      else if (schema.anyOf?.some((one) => !one.properties?.tag)) break;
    } else if (items || prefixItems) {
      const index = random.below(prefixItems ? 2 : 3);
      [schema, code] = [prefixItems?.[index] ?? items, `${code}${dot}[${index}]`];
      mayLack ||= index >= minItems;
    } else if (additionalProperties)
      [schema, code] = [additionalProperties, `${code}${dot || "."}${random.pick(["a", "other"])}`];
    else break;
  }
  const dot = mayLack ? "?." : ".";
  const members = literals(schema);
  const uses = [`{ const kept: ${typeOf(schema)}${mayLack ? " | undefined" : ""} = ${code}; }`];
  if (members.length > 0 && !mayLack)
    uses.push(`({ ${members.map((member) => `${member}: 0`).join(", ")} })[${code}];`);
  if (members.length > 0 || schema.type === "string") uses.push(`if (${code} === ${random.pick(members) ?? '"z"'}) {}`);
  if (schema.type === "string") uses.push(`${code}${dot}toUpperCase();`);
  if (schema.type === "array")
    uses.push(`${code}${dot}length === 3;`, `for (const item of ${code}${mayLack ? " ?? []" : ""}) {}`);
  return random.pick(uses);
}

/** A function that calls an action in several ways and reads its result, one thing a line. */
export function usesOf(name, schema, random) {
  const variables = [];
  const declare = ({ type, value }) => {
    const variable = `${name}_${variables.length}`;
    variables.push(type ? `declare const ${variable}: ${type};` : `const ${variable} = ${value};`);
    return variable;
  };
  const calls = Array.from(
    { length: 5 },
    () => `acme.${name}(client, { value: ${argumentOf(schema, { random, declare })} });`,
  );
  const reads = Array.from({ length: 6 }, () => readOf(schema, random));
  return [
    ...variables,
    `export async function ${name}(result: acme.A${name.slice(1)}Output) {`,
    ...calls,
    ...new Set(reads),
    "}",
  ];
}
