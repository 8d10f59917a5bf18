import { formatPath } from "../../runtime/validate/location.ts";
import type { ToolkitSpec } from "./format.ts";
import type { SpecIssue } from "./issues.ts";
import type { ToolkitModel } from "./model.ts";
import { MAX_SPEC_DEPTH, pathPast } from "./nesting.ts";
import { normalise } from "./normalise/toolkit.ts";
import { InputError } from "./problems.ts";
import { checkShape } from "./shape/check.ts";
import { shapeOf } from "./shape/shapes.ts";

export type { SpecIssue };

/** The model is of no use unless there are no issues. */
export function compileSpec(spec: ToolkitSpec): { model: ToolkitModel; issues: SpecIssue[] } {
  const deep = pathPast(spec, MAX_SPEC_DEPTH);
  if (deep) {
    const issue = { path: deep.slice(0, 3), message: `is nested over ${MAX_SPEC_DEPTH} deep` };
    return { model: normalise({ toolkit: "" }).model, issues: [issue] };
  }
  const shaped = checkShape<Partial<ToolkitSpec>>(spec, shapeOf("toolkit"));
  if (spec.toolkit === undefined) shaped.issues.push({ path: ["toolkit"], message: "is missing" });
  const { model, issues } = normalise({ ...shaped.value, toolkit: shaped.value?.toolkit ?? "" });
  return { model, issues: [...shaped.issues, ...issues] };
}

/** Every fault of a spec that is held in memory. */
export function checkSpec(spec: ToolkitSpec): SpecIssue[] {
  return compileSpec(spec).issues;
}

export function buildModel(spec: ToolkitSpec): ToolkitModel {
  const { model, issues } = compileSpec(spec);
  if (issues.length === 0) return model;
  throw new InputError(issues.map(({ path, message, fix }) => ({ message: `${formatPath(path)}: ${message}`, fix })));
}
