import { expect, test } from "vitest";
import { stringifyJson } from "../../runtime/json/stringify.ts";
import { fuzz, TIMEOUT } from "./support/cases.ts";
import { mutateText, mutator } from "./support/mutate.ts";
import { generatedProject } from "./support/project.ts";

test("a mutated lock is refused, or put right", { timeout: TIMEOUT }, async () => {
  const project = await generatedProject();
  const text = project.read("toolpin.lock");
  const lock = JSON.parse(text);
  const mutate = mutator([lock]);
  const accepted = await fuzz({
    runs: 25,
    make: (random) => (random.below(2) ? stringifyJson(mutate(lock, random)) : mutateText(text, random)),
    async check(mutated) {
      project.reset({ "toolpin.lock": mutated });
      if (!(await project.generateSafely())) return false;
      expect(JSON.parse(project.read("toolpin.lock").trimStart())).toEqual(lock);
      return true;
    },
  });
  expect(accepted).toBeGreaterThan(0.05);
});
