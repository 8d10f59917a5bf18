import { canonicalJson } from "../../../runtime/json/stringify.ts";
import { toModelTool } from "../../../runtime/providers/index.ts";
import { seededRandom } from "../../support/random.ts";
import { CHECKS } from "./checks.ts";
import { writeAsModel } from "./model.ts";
import { sampleArguments } from "./sample.ts";
import { isStrict, PROVIDERS } from "./tools.ts";

export const toolsOf = ({ actions, schemas }) =>
  [...actions.values()].map((action) => toModelTool({ action, schema: (name) => schemas.get(name) }));

/**
 * Checks every tool for every provider, and sends sampled arguments of every n-th one there and back.
 * `notStrict` has the reasons of each tool that OpenAI's strict mode does not hold.
 */
export function sweep(tools, { roundTripEvery = Infinity } = {}) {
  const random = seededRandom(5);
  const result = { faults: [], notStrict: {}, roundTrips: 0 };
  for (const [index, tool] of tools.entries()) {
    const args = (index + 1) % roundTripEvery === 0 ? sampleArguments(tool, random) : undefined;
    if (args) result.roundTrips++;
    for (const provider of PROVIDERS) {
      try {
        const { definition, decode, notes } = provider.prepare(tool);
        CHECKS[provider.name](definition);
        if (provider.name === "openai-strict" && !isStrict(definition)) {
          result.notStrict[tool.name] = notes.filter(({ kind }) => kind === "not_strict");
        }
        const decoded = args && canonicalJson(decode(writeAsModel(provider, definition, args)));
        if (args && decoded !== canonicalJson(args)) throw new Error(`${canonicalJson(args)} came back as ${decoded}`);
      } catch (error) {
        result.faults.push(`${tool.name} for ${provider.name}: ${error.message}`);
      }
    }
  }
  return result;
}
