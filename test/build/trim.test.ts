import { join } from "node:path";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { trim } from "../../scripts/build/trim.ts";
import { tempFolder } from "../support/folders.ts";

const CUT = { file: /\/library\.js$/, find: /one|two/g, replace: "cut", times: 2 };

async function built(name, code) {
  const input = join(tempFolder({ [name]: code }), name);
  const bundle = await rolldown({ input, plugins: [trim([CUT], { meetsAll: true })] });
  return (await bundle.generate()).output[0].code;
}

test("a trim changes each place that it names", async () => {
  expect(await built("library.js", "run(one, two);")).toContain("run(cut, cut)");
});

test("the build fails when a library has lost one of those places, gained one, or moved the file", async () => {
  await expect(built("library.js", "run(one);")).rejects.toThrow("1 times, not 2");
  await expect(built("library.js", "run(one, two, two);")).rejects.toThrow("3 times, not 2");
  await expect(built("moved.js", "run(one, two);")).rejects.toThrow("No file that is built in matches");
});
