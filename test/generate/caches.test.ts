import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { catalogDir } from "../../generator/release/catalog.ts";
import { prepareRelease, writeRelease } from "../../generator/release/freeze.ts";
import { loadSnapshot } from "../../generator/release/store.ts";
import { emptyMemory, recallParsed, rememberParsed } from "../../generator/spec/cache.ts";
import { normalise } from "../../generator/spec/normalise/toolkit.ts";
import { tempFolder, writeFiles } from "../support/folders.ts";
import { acmeSpec } from "./support/project.ts";

vi.mock("../../generator/spec/normalise/toolkit.ts", { spy: true });

const BIG = "schemas:\n  Id: { type: integer, maximum: 18446744073709551615 }\n";

test.each(["draft", "Draft"])("a cached %s is the one that was loaded, until a file changes", (version) => {
  const folder = tempFolder({ "toolkit.yaml": acmeSpec("GO"), "more.yaml": BIG });
  const cacheDir = tempFolder();
  const loaded = loadSnapshot(folder, version, { cacheDir });
  vi.mocked(normalise).mockClear();
  expect(loadSnapshot(folder, version, { cacheDir })).toEqual(loaded);
  expect(normalise).not.toHaveBeenCalled();

  writeFiles(folder, { "toolkit.yaml": acmeSpec("NO") });
  expect([...loadSnapshot(folder, version, { cacheDir }).actions.keys()]).toEqual(["ACME_NO"]);
});

test.each([
  ["the cache", () => ({ cacheDir: tempFolder() })],
  ["a watcher's memory", () => ({ memory: emptyMemory() })],
])("%s does not hide an edit to a release", (_name, makeOptions) => {
  const folder = join(tempFolder({ "acme/toolkit.yaml": acmeSpec("GO") }), "acme");
  writeRelease(prepareRelease(folder, { as: "v1" }));
  const options = makeOptions();
  loadSnapshot(folder, "v1", options);
  const file = join(folder, "releases", readdirSync(join(folder, "releases"))[0]);
  writeFileSync(file, readFileSync(file, "utf8").replace("/go", "/no"));
  expect(() => loadSnapshot(folder, "v1", options)).toThrow("was edited");
});

function freeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

test("loading changes nothing that a watcher remembers, with imports and overrides too", () => {
  const imported = `toolkit: acme
actions:
  GO: { request: GET /other, output: { $ref: "#/schemas/Id" } }
  OLD: { request: POST /old, input: { type: object, required: [a], properties: { a: { type: string, readOnly: true } } } }
schemas: { Id: { type: string } }`;
  const own = tempFolder({
    "toolkit.yaml": acmeSpec("GO") + BIG,
    "imported/toolkit.yaml": imported,
    "overrides.yaml": "actions:\n  OLD: { rename: NEW, description: Newer. }\n",
  });
  for (const folder of [own, join(catalogDir, "slack")]) {
    const memory = emptyMemory();
    const first = loadSnapshot(folder, "draft", { memory });
    for (const { result } of memory.files.values()) freeze(result);
    expect(loadSnapshot(folder, "draft", { memory })).toEqual(first);
  }
});

test("a watcher reports a remembered file's faults again", () => {
  const folder = tempFolder({ "toolkit.yaml": acmeSpec("GO").replace("string", "strng") });
  const load = (memory) => () => loadSnapshot(folder, "draft", { memory });
  const again = load(emptyMemory());
  expect(again).toThrow("strng");
  expect(again).toThrow("strng");
});

test("what another install parsed is parsed again", async () => {
  const cacheDir = tempFolder();
  rememberParsed(cacheDir, "a: 1", { a: 1 });
  expect(recallParsed(cacheDir, "a: 1").data).toEqual({ a: 1 });
  vi.resetModules();
  vi.doMock("../../generator/spec/fingerprint.ts", () => ({ INSTALL: "another" }));
  const other = await import("../../generator/spec/cache.ts");
  expect(other.recallParsed(cacheDir, "a: 1")).toBeUndefined();
});
