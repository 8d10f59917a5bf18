import { createTools } from "toolpin/tools";
import { expect, test } from "vitest";
import { acme, acmeSpec, recordingClient } from "../support/acme.ts";
import { toolkitFrom } from "../support/toolkits.ts";

async function statusShown(data, options) {
  const tools = createTools({ client: recordingClient({ answer: () => data }).client, toolkits: [acme], ...options });
  const tool_calls = [{ id: "1", function: { name: "ACME_GET_STATUS", arguments: "" } }];
  const offered = await tools.get("u1", "ACME_GET_STATUS");
  return (await tools.handleToolCalls(offered, { role: "assistant", tool_calls }))[0].content;
}

test("a result of 50,000 characters is whole, and a longer one is cut to that", async () => {
  const data = "x".repeat(50_000 - '{"data":""}'.length);
  expect(await statusShown(data)).toBe(JSON.stringify({ data }));
  const cut = await statusShown(`${data}x`);
  expect(JSON.parse(cut)).toHaveProperty("truncated");
  expect(cut.length).toBeLessThanOrEqual(50_000);
  expect(cut.length).toBeGreaterThan(49_000);
});

test("maxChars is 300 at the least", async () => {
  expect(await statusShown(1, { results: { maxChars: 300 } })).toBe('{"data":1}');
  await expect(statusShown(1, { results: { maxChars: 299 } })).rejects.toThrow("must be 300 or more");
});

test("a search gives 20 tools unless limit says otherwise, and takes any query", async () => {
  const action = (index) => [`GET_REPORT_${index}`, { description: "Fetch a report.", request: `GET /r/${index}` }];
  const toolkit = toolkitFrom({ ...acmeSpec, actions: Object.fromEntries([...Array(21).keys()].map(action)) });
  const tools = createTools({ client: recordingClient().client, toolkits: [toolkit] });
  expect(await tools.getRawTools({ search: "report" })).toHaveLength(20);
  expect(await tools.getRawTools({ search: "report", limit: 21 })).toHaveLength(21);
  expect(await tools.getRawTools({ search: `report ${"z".repeat(5_000_000)}` })).toHaveLength(20);
});

test("a reply that is not awaited is refused, and does not pass for one with no calls", async () => {
  const tools = createTools({ client: recordingClient().client, toolkits: [acme] });
  const offered = await tools.get("u1", "ACME_GET_STATUS");
  await expect(tools.handleToolCalls(offered, Promise.resolve({ choices: [] }))).rejects.toThrow("awaited");
});
