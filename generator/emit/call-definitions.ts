import type { Action } from "../../runtime/definition/action.ts";
import { directRefs, reachableRefs, type Schema, withoutProse } from "../../runtime/definition/schema.ts";
import type { Service } from "../../runtime/definition/toolkit.ts";
import type { Snapshot } from "../release/snapshot.ts";
import { actionFeatures, type FeatureName, schemaFeatures } from "./features.ts";
import type { Statement } from "./module.ts";
import type { Reuse } from "./reuse.ts";
import { escapeName, jsonText, literal, propertyKey, quote } from "./syntax.ts";

// No function's name begins with `$`.
const RELEASE = "$release";
const schemaConstant = (name: string): string => `$schema_${escapeName(name)}`;

/** `, () => ({ ... })` with the features that `schema` itself needs and the schemas that it refers to, or nothing. */
function links(schema: Schema, features: Set<FeatureName>): string {
  const schemas = [...directRefs(schema)].map((name) => `${propertyKey(name)}: ${schemaConstant(name)}`);
  const fields = Object.entries({ features: [...features], schemas }).flatMap(([key, entries]) =>
    entries.length > 0 ? `${key}: { ${entries.sort().join(", ")} }` : [],
  );
  return fields.length > 0 ? `, () => ({ ${fields.join(", ")} })` : "";
}

/** The names that a module's definitions take from the runtime. */
export function importedFeatures(snapshot: Snapshot): FeatureName[] {
  const ofActions = [...snapshot.actions.values()].flatMap((action) => [...actionFeatures(action)]);
  const ofSchemas = inputSchemas(snapshot).flatMap(([, schema]) => [...schemaFeatures(schema)]);
  return [...new Set([...ofActions, ...ofSchemas])].sort();
}

function inputSchemas({ actions, schemas }: Snapshot): [name: string, schema: Schema][] {
  const lookup = (name: string): Schema => schemas.get(name) ?? true;
  const inputs = [...actions.values()].map((action) => action.input);
  return [...reachableRefs(inputs, lookup)].sort().map((name) => [name, lookup(name)]);
}

export function releaseConstant({ info, version }: Snapshot): Statement {
  const { slug, name, baseUrl, servers } = info;
  const bare = (described: object): object => ({ ...described, description: undefined });
  const auth = info.auth.map(bare);
  const variables =
    info.variables && Object.fromEntries(Object.entries(info.variables).map(([key, one]) => [key, bare(one)]));
  const service = { slug, name, baseUrl, servers, variables, auth } satisfies Record<keyof Service, unknown>;
  return { kind: "local", name: RELEASE, type: "ToolRelease", value: literal({ version, service }) };
}

/** One constant for each schema that an input leads to, so that a bundler keeps only those of the tools in use. */
export function schemaConstants(snapshot: Snapshot): Statement[] {
  return inputSchemas(snapshot).map(([name, schema]) => {
    const text = jsonText(withoutProse(schema));
    const linked = links(schema, schemaFeatures(schema));
    const value = linked ? `[${text}${linked}]` : text;
    return { kind: "local", name: schemaConstant(name), type: "LinkedSchema", value };
  });
}

/** The arguments of `defineTool`: what a call needs, and nothing that is only read. */
export function toolArguments(action: Action, { stamps }: Snapshot, reuse: Reuse): string {
  const { slug, name, description, aliases, tags, important, scopes, output, modelFields, deprecated, ...call } =
    action;
  return reuse("call", { slug, digest: stamps.get(slug)?.digest, ...call }, ({ slug, ...stored }) => {
    const text = jsonText({ ...stored, input: withoutProse(stored.input) });
    return `${RELEASE}, ${quote(slug)}, ${text}${links(stored.input, actionFeatures(action))}`;
  });
}
