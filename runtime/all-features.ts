import type { Features } from "./definition/features.ts";
import {
  $basicAuth,
  $derive,
  $downloads,
  $email,
  $extras,
  $failureRules,
  $fileFields,
  $form,
  $multipart,
  $nesting,
  $paging,
  $rareKeywords,
  $rawBody,
  $styles,
  $urlVariables,
} from "./features.ts";

/** Not `import * as`, whose helper would be one more file for each program to load. */
export const ALL_FEATURES: Features = {
  $basicAuth,
  $derive,
  $downloads,
  $email,
  $extras,
  $failureRules,
  $fileFields,
  $form,
  $multipart,
  $nesting,
  $paging,
  $rareKeywords,
  $rawBody,
  $styles,
  $urlVariables,
};
