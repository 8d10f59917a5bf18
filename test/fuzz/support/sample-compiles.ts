import { join } from "node:path";
import { expect } from "vitest";
import { compile, inFolder } from "../../emit/support/compile.ts";
import { repoRoot } from "../../support/folders.ts";
import { fuzzing } from "../../support/fuzz.ts";

const STRIDE = Math.ceil(fuzzing(0).numRuns / 200) + 4;

export const paths = {
  toolpin: [join(repoRoot, "runtime/index.ts")],
  "toolpin/providers": [join(repoRoot, "runtime/providers/index.ts")],
};

/** Keeps some of the generated folders that it is offered, for one run of the compiler. */
export function compilerSample() {
  const kept = {};
  let offered = 0;
  return {
    offer: (files) => offered++ % STRIDE === 0 && Object.assign(kept, inFolder(`case${offered}`, files)),
    expectNoErrors: () => expect(compile(kept, { paths }).errors()).toEqual([]),
  };
}
