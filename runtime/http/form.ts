import type { Body, FieldEncoding } from "../definition/action.ts";
import { getOwn, isObject } from "../json/objects.ts";
import type { BodyPlan, EncodedBody } from "./body.ts";
import { formEncode, joinPairs, toPairs, unsendable } from "./styles.ts";
import { isJsonType } from "./text-type.ts";

export const fieldEncoding = ({ fields }: Body, name: string): FieldEncoding =>
  getOwn(fields, name) ?? fields?.["*"] ?? {};

export function formFields(value: unknown, { payload = "body" }: BodyPlan): [name: string, value: unknown][] {
  if (!isObject(value)) throw unsendable(payload, "must be an object, to be sent as a form");
  return Object.entries(value);
}

export function formBody(value: unknown, plan: BodyPlan): EncodedBody {
  const { body } = plan;
  if (typeof value === "string") return { content: value, contentType: body.contentType };
  const pairs = formFields(value, plan).flatMap(([name, field]) => {
    const { contentType, style = isJsonType(contentType) ? "json" : "form", explode } = fieldEncoding(body, name);
    return toPairs(name, field, { style, explode: explode ?? style === "form" }, formEncode);
  });
  return { content: joinPairs(pairs, "&"), contentType: body.contentType };
}
