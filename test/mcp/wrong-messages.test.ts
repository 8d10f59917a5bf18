import fc from "fast-check";
import { serveMcpHttp } from "toolpin/mcp";
import { expect, onTestFinished, test, vi } from "vitest";
import { acme, recordingClient } from "../support/acme.ts";
import { fuzzing } from "../support/fuzz.ts";
import { damaged, ENGINE_ERROR } from "../support/wrong-values.ts";

const [name] = acme.slugs;
const ticket = { project: "app", title: "It broke" };
const request = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

const SOUND = [
  request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "t", version: "1" } }),
  request("tools/list", { cursor: "0" }),
  request("tools/call", { name, arguments: ticket, _meta: { "toolpin/idempotencyKey": "k" } }),
  request("tools/call", { name: "search_tools", arguments: { query: "open a ticket", limit: 2 } }),
  request("tools/call", { name: "describe_tool", arguments: { name } }),
  request("tools/call", { name: "execute_tool", arguments: { name, arguments: ticket } }),
];

test.each(["list", "search"])("in %s mode, a damaged message gets an answer and no internal error", async (mode) => {
  const logged = vi.spyOn(console, "error");
  const server = await serveMcpHttp({ client: recordingClient().client, toolkits: [acme], mode, port: 0 });
  onTestFinished(() => server.close());
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };

  const property = fc.asyncProperty(fc.oneof(...SOUND.map(damaged)), async (message) => {
    const response = await fetch(server.url, { method: "POST", headers, body: JSON.stringify(message) });
    const text = await response.text();
    expect(response.status).toBeLessThan(500);
    expect(text).not.toMatch(ENGINE_ERROR);
    if (message?.method !== "initialize") expect(text).not.toContain('"code":-32603');
    expect({}.polluted).toBeUndefined();
  });
  await fc.assert(property, fuzzing(100));
  expect(logged).not.toHaveBeenCalled();
});
