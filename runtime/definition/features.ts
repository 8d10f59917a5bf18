import { refusal } from "../errors.ts";
import type * as all from "../features.ts";
import type { PinnedAction } from "./toolkit.ts";

export type Features = typeof all;

export type Equipped = Pick<PinnedAction, "service" | "features">;

export const featuresOf = ({ features }: Pick<PinnedAction, "features">): Partial<Features> => features;

/** It is missing only from a module that another version of toolpin generated. */
export function featureOf<Name extends keyof Features>(pinned: Equipped, name: Name): Features[Name] {
  const feature = featuresOf(pinned)[name];
  if (feature) return feature as Features[Name];
  throw refusal(
    "misconfigured",
    `This ${pinned.service.slug} tool was generated without ${name}. Run \`toolpin generate\`.`,
  );
}
