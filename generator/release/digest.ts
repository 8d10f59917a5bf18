import { hash } from "node:crypto";
import { canonicalJson } from "../../runtime/json/stringify.ts";

/** Taken over the canonical form, so that neither key order nor white space moves it. */
export function digestOf(value: unknown): string {
  return `sha256-${hash("sha256", canonicalJson(value), "base64url")}`;
}
