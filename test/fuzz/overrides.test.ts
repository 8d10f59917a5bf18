import { join } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../generator/import/write/yaml.ts";
import { loadDraft } from "../../generator/spec/load.ts";
import { tempFolder, writeFiles } from "../support/folders.ts";
import { fuzz, TIMEOUT, unlessRefused } from "./support/cases.ts";
import { mutateText } from "./support/mutate.ts";
import { checkModel } from "./support/output.ts";
import { mutateSpec, sampleSpec } from "./support/specs.ts";

const ticket = { $ref: "#/schemas/Ticket" };

const FILES = {
  "imported/toolkit.yaml": sampleSpec,
  "toolkit.yaml": { toolkit: "acme", defaults: { unwrap: "parent", headers: { Accept: "application/json" } } },
  "mine.yaml": {
    actions: { UPLOAD: { request: "POST /mine", aliases: ["SEND"], output: ticket } },
    schemas: { Ticket: { type: "object", properties: { parent: ticket } } },
  },
  "overrides.yaml": {
    actions: {
      CREATE_TICKET: { rename: "FILE_TICKET", important: null, tags: ["new"], output: { description: "It." } },
      "GET /tickets": { hide: false, modelFields: null, input: { properties: { after: { maxLength: 9 } } } },
    },
    schemas: { Ticket: { required: ["id"], properties: { title: { type: ["string", "null"] }, parent: null } } },
  },
};

const texts = Object.fromEntries(Object.entries(FILES).map(([name, data]) => [name, toYaml(data)]));

test("imported, hand-written and overriding files are refused, or join soundly", { timeout: TIMEOUT }, async () => {
  const folder = join(tempFolder(), "acme");
  const accepted = await fuzz({
    runs: 50,
    make(random) {
      const name = random.pick([...Object.keys(FILES), "overrides.yaml", "overrides.yaml"]);
      return { [name]: random.below(4) ? toYaml(mutateSpec(FILES[name], random)) : mutateText(texts[name], random) };
    },
    async check(changed, random) {
      writeFiles(folder, { ...texts, ...changed });
      const model = await unlessRefused(() => loadDraft(folder));
      return model && checkModel(model, { random });
    },
  });
  expect(accepted).toBeGreaterThan(0.05);
});
