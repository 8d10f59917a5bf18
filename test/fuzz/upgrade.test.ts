import { expect, test } from "vitest";
import { findImpact } from "../../generator/upgrade/impact.ts";
import { compile, emitted } from "../emit/support/compile.ts";
import { fuzzing } from "../support/fuzz.ts";
import { seededRandom } from "../support/random.ts";
import { snapshotFrom } from "../support/toolkits.ts";
import { linesOf, usesIn } from "../usage/acme.ts";
import { TIMEOUT } from "./support/cases.ts";
import { usesOf } from "./support/programs.ts";
import { changed, schemaOf } from "./support/upgrades.ts";

const HEAD = ['import * as acme from "#generated/acme";', 'declare const client: import("toolpin").Client;'];

function specOf(schemas) {
  const actions = schemas.map((value, index) => {
    const both = { type: "object", required: ["value"], properties: { value } };
    return [`T${index}`, { request: `POST /${index}`, input: both, output: both }];
  });
  return { toolkit: "acme", actions: Object.fromEntries(actions) };
}

/** The numbers of the lines that the compiler rejects. */
function rejected(spec, lines) {
  const code = lines.map((line, index) => `${line} // ${index + 1}`).join("\n");
  const files = { ...emitted(spec), "a.ts": code.replace("#generated/acme", "./index.js") };
  const errors = compile(files, { exactOptionalPropertyTypes: false }).errors("a.ts");
  return new Map(errors.map((error) => [Number(/\d+$/.exec(error)), error]));
}

test("each line that a made-up change stops from compiling is listed as breaking", { timeout: TIMEOUT }, () => {
  const { numRuns, seed } = fuzzing(60);
  const random = seededRandom(seed);
  const before = Array.from({ length: numRuns }, () => schemaOf(random, 2));
  const after = before.map((schema) => changed(schema, random));
  const lines = [...HEAD, ...before.flatMap((schema, index) => usesOf(`acmeT${index}`, schema, random))];

  const [from, to] = [snapshotFrom(specOf(before), "v1"), snapshotFrom(specOf(after), "v2")];
  const changes = findImpact(from, to, usesIn({ "a.ts": lines.join("\n") }, { snapshot: from }));
  const listed = new Set(linesOf(changes).map((site) => Number(site.split(":")[1])));

  const neverCompiled = rejected(specOf(before), lines);
  const broken = [...rejected(specOf(after), lines)].filter(([line]) => !neverCompiled.has(line));
  const missed = broken
    .filter(([line]) => !listed.has(line))
    .map(([line, error]) => {
      const index = /acmeT(\d+)/.exec(lines.findLast((text, at) => at < line && text.startsWith("export")))[1];
      const variables = lines.filter((text) => lines[line - 1].includes(/const (acmeT\w+)/.exec(text)?.[1] ?? "\n"));
      return [error, ...variables, JSON.stringify(before[index]), JSON.stringify(after[index])].join("\n  ");
    });
  expect(missed).toEqual([]);
  // Listing every line would pass the above, and so would changes that break nothing.
  expect(broken.length).toBeGreaterThan(numRuns);
  expect(listed.size).toBeLessThan(broken.length * 1.5);
});
