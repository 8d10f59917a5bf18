import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "../../runtime/json/stringify.ts";
import { fuzzing } from "../support/fuzz.ts";
import { seededRandom } from "../support/random.ts";
import { arbitraryInput, SCHEMAS } from "./support/arbitrary.ts";
import { CHECKS } from "./support/checks.ts";
import { writeAsModel } from "./support/model.ts";
import { sampleArguments } from "./support/sample.ts";
import { modelTool, PROVIDERS } from "./support/tools.ts";

test.for(PROVIDERS)("$name: valid arguments, written in its form and decoded, come back equal", (provider) => {
  const property = fc.property(arbitraryInput, fc.noShrink(fc.nat()), (input, seed) => {
    const tool = modelTool(input, SCHEMAS);
    const { definition, decode } = provider.prepare(tool);
    CHECKS[provider.name](definition);
    const args = sampleArguments(tool, seededRandom(seed));
    fc.pre(args !== undefined);
    expect(canonicalJson(decode(writeAsModel(provider, definition, args)))).toBe(canonicalJson(args));
  });
  fc.assert(property, fuzzing(60));
});
