import { expect, test } from "vitest";
import { providerFiles } from "../../generator/providers/emit.ts";

import { paths } from "../fuzz/support/sample-compiles.ts";
import { snapshotFrom } from "../support/toolkits.ts";
import { compile } from "./support/compile.ts";

test("Gemini's definitions compile as source where a list's items are a union", () => {
  const ids = { type: "array", items: { type: "integer", format: "int64", description: "An id." } };
  const input = { type: "object", properties: { after: { type: "string" }, ids } };
  const snapshot = snapshotFrom({ toolkit: "acme", actions: { LIST: { request: "GET /", input } } });
  expect(compile(providerFiles(snapshot, "gemini", { emit: "ts" }).files, { paths }).errors()).toEqual([]);
});
