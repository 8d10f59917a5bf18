// The parts of the runtime that only some actions need. A generated function is handed those that its definition calls
// for, so a bundler drops the rest; a toolkit, which runs any action, has them all. No function's name begins with `$`.

export { allStyles as $styles } from "./http/all-styles.ts";
export { fillVariables as $urlVariables } from "./http/base-url.ts";
export { addBasic as $basicAuth } from "./http/basic-auth.ts";
export { paramOfExtra as $extras } from "./http/borrowed-names.ts";
export { addDerived as $derive } from "./http/derive.ts";
export { encodedEmail as $email } from "./http/email.ts";
export { failureRules as $failureRules } from "./http/failure-rules.ts";
export { fieldValue as $fileFields, rawBody as $rawBody } from "./http/files.ts";
export { formBody as $form } from "./http/form.ts";
export { multipartBody as $multipart } from "./http/multipart.ts";
export { nest as $nesting } from "./http/nesting.ts";
export { pager as $paging } from "./paging.ts";
export { downloads as $downloads } from "./transports/direct-downloads.ts";
export { rareKeywords as $rareKeywords } from "./validate/rare-keywords.ts";
