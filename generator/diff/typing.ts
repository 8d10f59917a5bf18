import { ITEM, OTHER_KEY } from "./change.ts";
import { childOf, contentsOf, declaredKeys, type Form, isEmpty, requiredKeys, type Side } from "./shape.ts";

// Where a generated type says more or less than its schema does.

interface Tuple {
  /** How many items have a type of their own: none, for a plain list. */
  positions: number;
  /** How many of those the type promises. */
  least: number;
  most: number;
}

export function tupleOf(side: Side, form: Form): Tuple {
  const { parts } = form;
  const maxItems = Math.min(...parts.map((part) => part.maxItems ?? Infinity));
  const positions = Math.min(maxItems, Math.max(0, ...parts.map((part) => part.prefixItems?.length ?? 0)));
  const least = Math.min(positions, Math.max(0, ...parts.map((part) => part.minItems ?? 0)));
  const isClosed = positions > 0 && (maxItems === positions || isEmpty(childOf(side, form, ITEM)));
  return { positions, least, most: isClosed ? positions : Infinity };
}

/** Whether an object's type has an index signature, other than one of `unknown`. That also admits its fields' types. */
export function isTypedMap(side: Side, form: Form): boolean {
  const others = childOf(side, form, OTHER_KEY);
  return form.kind === "object" && !isEmpty(others) && !contentsOf(others).anything;
}

export const hasOptionalField = (form: Form): boolean => declaredKeys(form).size > requiredKeys(form).size;
