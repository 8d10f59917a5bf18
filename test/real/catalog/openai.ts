import { mendNullable } from "../support/catalog-requests.ts";
import { readDescription } from "../support/outside.ts";

export const descriptions = [{ text: readDescription("openai/openapi.json.gz") }];

export const differences = [
  {
    reason:
      "The operation takes multipart as well as JSON, with other fields. Prism judges ours by the multipart ones.",
    findings: [
      "OPENAI_CREATE_IMAGE_EDIT body (body)",
      "OPENAI_CREATE_IMAGE_EDIT body.image (unknown-field)",
      "OPENAI_CREATE_IMAGE_EDIT body.mask (type)",
      "OPENAI_CREATE_IMAGE_EDIT body.images (required)",
    ],
  },
];

/** Prism also passes over a schema that has `nullable: false` with no `type`. */
export function amend(document) {
  mendNullable(document);
  delete document.components.schemas.CreateModerationRequest.properties.model.nullable;
}
