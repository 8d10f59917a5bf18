import { beforeAll, describe, expect, test } from "vitest";
import { CLIENT } from "../oauth/support/authority.ts";
import { startShop } from "./support/shop.ts";

const NARROWED = {
  "one user": { userId: "ann" },
  "one toolkit": { toolkits: ["shop"] },
  "some tools": { tools: ["SHOP_LIST", "SHOP_ORDER"] },
  reading: { readOnly: true },
};
const TWO_TOOLS = ["SHOP_LIST", "SHOP_ORDER"];

describe.each(Object.entries(NARROWED))("a managing key that is limited to %s", (_, rights) => {
  let shop, narrow;
  beforeAll(async () => {
    shop = await startShop({
      spec: ({ auth }, url) => ({
        auth: { ...auth, app: { type: "oauth2", grant: "client_credentials", tokenUrl: `${url}/token` } },
      }),
    });
    narrow = shop.gateway.api(await shop.gateway.key({ ...rights, manage: true }));
  });
  const statusesOf = async (api, requests) => {
    const statuses = [];
    for (const request of requests) statuses.push((await api(...request)).status);
    return statuses;
  };

  test("can narrow and disable an account, and only a full key can undo that", async () => {
    const id = await shop.connected();
    const permit = (allowed_tools) => [`PATCH /connected_accounts/${id}`, { allowed_tools }];
    const enable = (enabled) => [`PATCH /connected_accounts/${id}/status`, { enabled }];
    const narrowing = [enable(true), permit(null), permit(TWO_TOOLS), permit(["SHOP_LIST"]), enable(false)];
    expect(await statusesOf(narrow, narrowing)).toEqual([200, 200, 200, 200, 200]);

    const widening = [permit(["SHOP_ORDER"]), permit(TWO_TOOLS), permit(null), enable(true)];
    expect(await statusesOf(narrow, widening)).toEqual([403, 403, 403, 403]);
    const newSecret = await narrow(`PATCH /connected_accounts/${id}`, { connection: { credential: { token: "new" } } });
    expect(newSecret.body).toMatchObject({ allowed_tools: ["SHOP_LIST"], is_disabled: true });
    expect(await statusesOf(shop.api, widening)).toEqual([200, 200, 200, 200]);
  });

  test("cannot widen an auth config", async () => {
    const id = await shop.configure({
      authScheme: "OAUTH2",
      scopes: "read",
      restrict_to_following_tools: ["SHOP_LIST"],
    });
    await shop.api(`PATCH /auth_configs/${id}/DISABLED`);
    const change = (body) => [`PATCH /auth_configs/${id}`, body];
    const widening = [
      change({ restrict_to_following_tools: TWO_TOOLS }),
      change({ tool_access_config: { tools_available_for_execution: [] } }),
      change({ scopes: "read admin" }),
      change({ credentials: { scopes: ["admin"] } }),
      change({ scopes: [] }),
      [`PATCH /auth_configs/${id}/ENABLED`],
      change({ name: "no longer the default" }),
      [`DELETE /auth_configs/${id}`],
    ];
    expect(await statusesOf(narrow, widening)).toEqual(widening.map(() => 403));
    const same = change({ scopes: "read", restrict_to_following_tools: ["SHOP_LIST"] });
    expect(await statusesOf(narrow, [same])).toEqual([rights.userId ? 403 : 200]);
    expect(await statusesOf(shop.api, widening)).toEqual(widening.map(() => 200));
  });

  test("cannot have more scopes asked for by listing a destructive tool", async () => {
    const id = await shop.configure({ authScheme: "OAUTH2" });
    const permit = (tools) => [`PATCH /auth_configs/${id}`, { restrict_to_following_tools: tools }];
    const statuses = await statusesOf(narrow, [permit(["SHOP_WIPE"]), permit(["SHOP_LIST"])]);
    expect(statuses).toEqual([403, rights.userId ? 403 : 200]);
  });

  test("cannot leave an account ready for a client that the auth config gets later", async () => {
    const id = await shop.configure({ authScheme: "app", credentials: { client_secret: CLIENT.secret } });
    const connect = (val) => [
      "POST /connected_accounts",
      { auth_config: { id }, connection: { user_id: "ann", state: { authScheme: "OAUTH2", val } } },
    ];
    const ownClient = { client_id: CLIENT.id, client_secret: CLIENT.secret };
    expect(await statusesOf(narrow, [connect({ access_token: "any" }), connect(ownClient)])).toEqual([403, 201]);
  });

  test("cannot get round an account's limits with a second one on the auth config's own client", async () => {
    const credentials = { client_id: CLIENT.id, client_secret: CLIENT.secret };
    const id = await shop.configure({ authScheme: "app", credentials });
    const connect = ["POST /connected_accounts", { auth_config: { id }, connection: { user_id: "ann" } }];
    expect([await statusesOf(narrow, [connect]), await statusesOf(shop.api, [connect])]).toEqual([[403], [201]]);
  });
});

test("a limited key cannot change whom a service account acts as", async () => {
  const shop = await startShop({
    spec: (_, url) => ({ auth: { app: { type: "oauth2", grant: "jwt", tokenUrl: `${url}/token` } } }),
    config: { credentials: { client_id: "robot", subject: "ann" } },
  });
  const narrow = shop.gateway.api(await shop.gateway.key({ toolkits: ["shop"], manage: true }));
  const change = [`PATCH /auth_configs/${shop.configId}`, { credentials: { subject: "admin" } }];
  expect([(await narrow(...change)).status, (await shop.api(...change)).status]).toEqual([403, 200]);
});
