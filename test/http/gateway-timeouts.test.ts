import { setTimeout as sleep } from "node:timers/promises";
import { createGatewayClient } from "toolpin/gateway-client";
import { expect, test } from "vitest";
import { startUsual } from "../gateway/support/gateway.ts";

test("the gateway's client takes Infinity for no timeout, and refuses one that is no number", async () => {
  const { gateway, key, account } = await startUsual(() => sleep(20, { json: [] }));
  const client = createGatewayClient({ baseUrl: gateway.url, apiKey: key, timeoutMs: Infinity });
  expect(await client.executeTool({ slug: "ACME_LIST_TICKETS", connectedAccountId: account })).toMatchObject({
    successful: true,
  });
  expect(await client.waitForConnection({ id: account, timeoutMs: Infinity })).toMatchObject({ status: "ACTIVE" });
  expect(() => createGatewayClient({ baseUrl: gateway.url, apiKey: key, timeoutMs: NaN })).toThrow(/timeoutMs/);
});
