import { stringifyJson } from "../../../runtime/json/stringify.ts";
import type { ActionSpec, ToolkitSpec } from "../format.ts";
import type { Normalised } from "./toolkit.ts";

const isSame = (a: unknown, b: unknown): boolean => a === b || stringifyJson(a) === stringifyJson(b);

/** The names whose values differ; nothing if the names themselves do. */
function editedNames(before: Record<string, unknown> = {}, after: Record<string, unknown> = {}): string[] | undefined {
  const names = Object.keys(after);
  return isSame(Object.keys(before), names) ? names.filter((name) => !isSame(before[name], after[name])) : undefined;
}

/**
 * What `normalise` would give, where only some actions differ from the earlier spec, and none has a fault. All else in
 * the model stays the same object, so that what was made of it can be reused. Otherwise it gives nothing.
 */
export function normaliseAgain(spec: ToolkitSpec, earlier: Normalised): Normalised | undefined {
  const { actions, schemas, ...head } = spec;
  const { actions: oldActions, schemas: oldSchemas, ...oldHead } = earlier.spec;
  if (earlier.issues.length > 0 || !isSame(head, oldHead) || editedNames(oldSchemas, schemas)?.length !== 0) {
    return undefined;
  }
  const edited = editedNames(oldActions, actions);
  if (!edited) return undefined;

  const model = { ...earlier.model, actions: new Map(earlier.model.actions) };
  for (const name of edited) {
    const written = actions?.[name] as ActionSpec;
    // Aliases are checked against those of all other actions.
    const action = isSame(written.aliases, oldActions?.[name]?.aliases) && earlier.readAgain(name, written);
    if (!action) return undefined;
    model.actions.set(action.slug, action);
  }
  return { ...earlier, spec, model };
}
