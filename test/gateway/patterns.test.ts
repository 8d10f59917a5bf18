import { expect, test } from "vitest";
import { startProvider } from "../support/provider.ts";
import { startGateway } from "./support/gateway.ts";
import { source, VERSION } from "./support/toolkits.ts";

test("calls that would stall on a pattern are refused, and those among them are served", async () => {
  const provider = await startProvider();
  const input = { type: "object", properties: { name: { type: "string", pattern: "^(a+)+$" } } };
  const spec = {
    toolkit: "acme",
    name: "Acme",
    baseUrl: provider.url,
    auth: { token: { type: "bearer" } },
    actions: { RENAME: { description: "Rename it.", request: "POST /name", input } },
  };
  const gateway = await startGateway({ toolkits: [source({ [VERSION]: spec })] });
  const api = gateway.api(await gateway.key());
  await gateway.account();
  const rename = (name) => api("POST /tools/execute/ACME_RENAME", { user_id: "ann", arguments: { name } });

  const sound = "a".repeat(60);
  const pairs = await Promise.all(Array.from({ length: 20 }, () => Promise.all([rename(`${sound}!`), rename(sound)])));
  for (const [stalling, served] of pairs) {
    expect(stalling.status).toBe(400);
    expect(stalling.text).toContain("name could not be checked against the pattern /^(a+)+$/");
    expect(served.body.successful).toBe(true);
  }
  expect(provider.requests).toHaveLength(20);
});
