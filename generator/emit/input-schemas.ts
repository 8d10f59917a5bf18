import { directRefs, type Schema } from "../../runtime/definition/schema.ts";
import { lookupIn, type ToolkitModel } from "../spec/model.ts";
import type { Reuse } from "../spec/reuse.ts";

export const refsOf = (schema: Schema, reuse: Reuse): ReadonlySet<string> => reuse("refs", schema, directRefs);

/** The named schemas that the actions' inputs lead to, in code-unit order. */
export function inputSchemas(model: ToolkitModel, reuse: Reuse): [name: string, schema: Schema][] {
  const lookup = lookupIn(model);
  const names = new Set([...model.actions.values()].flatMap(({ input }) => [...refsOf(input, reuse)]));
  // A set's iterator also visits what is added while it runs.
  for (const name of names) for (const next of refsOf(lookup(name), reuse)) names.add(next);
  return [...names].sort().map((name) => [name, lookup(name)]);
}
