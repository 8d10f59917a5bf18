import { inspect } from "node:util";
import { createClient, direct } from "toolpin";
import { oauthClient, oauthCredentials } from "toolpin/oauth";
import { afterEach, describe, expect, test, vi } from "vitest";
import { toolkitFrom } from "../support/toolkits.ts";
import { CLIENT, shopSpec, startAuthority } from "./support/authority.ts";
import { visitor } from "./support/visitor.ts";

afterEach(() => vi.useRealTimers());

const CALLBACK = "https://app.example/callback";

function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

/** Ann's expired account in a store, and a way to start any number of "processes" on it. */
async function setUp({ lifetime, stored, timeoutMs } = {}) {
  const authority = await startAuthority({ lifetime });
  const toolkit = toolkitFrom(shopSpec(authority.url));
  const oauth = oauthClient({ toolkit, clientId: CLIENT.id, clientSecret: CLIENT.secret, timeoutMs });
  const { access_token: accessToken, refresh_token: refreshToken } = authority.issue();
  let queue = Promise.resolve();
  const store = {
    row: { id: "a1", revision: 1, accessToken, refreshToken, expiresAt: 1, ...stored },
    load: async ({ userId }) => (userId === "ann" ? store.row : undefined),
    async save(next, expected) {
      if (store.row.revision !== expected) return false;
      store.row = next;
      return true;
    },
    lock(_id, work) {
      const result = queue.then(work);
      queue = result.catch(() => {});
      return result;
    },
  };
  function start() {
    const client = createClient({
      transport: direct({ credentials: oauthCredentials({ clients: [oauth], store }), retry: false }),
    });
    return (options, userId = "ann") => client.as({ userId }).run(toolkit.tool("SHOP_LIST"), {}, options);
  }
  return { authority, toolkit, oauth, store, start, call: start(), refreshes: () => authority.to("/token").length };
}

const errorsOf = async (calls) => (await Promise.all(calls)).flatMap(({ error }) => error?.message ?? []);

test("begin and finish give tokens that the store's calls use, and revoke ends them", async () => {
  const { authority, oauth, store, call } = await setUp();
  const { url, pending } = await oauth.begin({ redirectUri: CALLBACK, scopes: ["read"] });
  const { location } = await visitor().step(url);
  const other = await oauth.begin({ redirectUri: CALLBACK });
  for (const wrong of [undefined, other.pending, { ...pending, expiresAt: Date.now() }]) {
    await expect(oauth.finish({ url: location, pending: wrong })).rejects.toMatchObject({ code: "not_permitted" });
  }
  expect(authority.to("/token")).toEqual([]);

  const tokens = await oauth.finish({
    url: location.replace("https://app.example", ""),
    pending: JSON.parse(JSON.stringify(pending)),
  });
  expect(tokens.scopes).toEqual(["read"]);
  store.row = { id: "a1", revision: 1, ...tokens };
  expect((await call()).data).toEqual({ orders: [] });
  expect((await call({}, "bob")).error.code).toBe("no_credential");
  expect([await oauth.revoke(tokens), await oauth.revoke(tokens)]).toEqual([true, false]);
});

describe("refresh", () => {
  test("ten parallel calls in two processes cause one, whose token is stored before it is used", async () => {
    const { authority, store, start, refreshes } = await setUp();
    const { save } = store;
    let usedBeforeSaved;
    store.save = async (...args) => {
      await new Promise((resolve) => setTimeout(resolve, 30));
      usedBeforeSaved = authority.to("/api").length;
      return save(...args);
    };
    const processes = [start(), start()];
    expect(await errorsOf(Array.from({ length: 10 }, (_, index) => processes[index % 2]()))).toEqual([]);
    expect([refreshes(), usedBeforeSaved, store.row.revision]).toEqual([1, 0, 2]);
  });

  test("a call that finds the new token while its write is still returning causes no second one", async () => {
    const { store, call, refreshes } = await setUp();
    const { save } = store;
    let meanwhile;
    store.save = async (...args) => {
      const isSaved = await save(...args);
      if (refreshes() > 0) meanwhile ??= call();
      await new Promise((resolve) => setTimeout(resolve, 30));
      return isSaved;
    };
    expect([await errorsOf([call()]), await errorsOf([meanwhile]), refreshes()]).toEqual([[], [], 1]);
  });

  test.each([
    [2, 1400, 1500],
    [3600, 3_539_000, 3_540_000],
  ])("a token of %i seconds is used at %i ms, and renewed at %i", async (lifetime, used, renewed) => {
    const { call, refreshes } = await setUp({ lifetime });
    const now = Date.now();
    const counts = [];
    vi.useFakeTimers({ toFake: ["Date"] });
    for (const age of [0, 0, used, renewed]) {
      vi.setSystemTime(now + age);
      await call();
      counts.push(refreshes());
    }
    expect(counts).toEqual([1, 1, 1, 2]);
  });

  test("happens once after a 401, for all the calls that met it", async () => {
    const { authority, call, refreshes } = await setUp({ stored: { expiresAt: null } });
    authority.accessTokens.clear();
    expect(await errorsOf([call(), call(), call()])).toEqual([]);
    expect(refreshes()).toBe(1);

    authority.accessTokens.has = () => false;
    expect((await call()).error).toMatchObject({ code: "provider_error", status: 401 });
    expect(refreshes()).toBe(2);
  });

  test("happens again, three times at most, while renewed tokens expire on their way", async () => {
    const { authority, call, refreshes } = await setUp({ lifetime: 2, stored: { expiresAt: null } });
    vi.useFakeTimers({ toFake: ["Date"] });
    let refusals = 2;
    authority.accessTokens.has = () => {
      vi.setSystemTime(Date.now() + 1200);
      return refusals-- <= 0;
    };
    expect([await errorsOf([call()]), refreshes()]).toEqual([[], 2]);
    refusals = 10;
    expect([(await call()).error.status, refreshes()]).toEqual([401, 5]);
  });

  test("keeps the old refresh token and scopes when the reply has none", async () => {
    const { authority, store, call } = await setUp({ stored: { scopes: ["read"] } });
    const { refreshToken } = store.row;
    authority.onToken = (_, usual) => ({ json: { access_token: usual().json.access_token } });
    await call();
    expect(store.row).toMatchObject({ revision: 2, refreshToken, scopes: ["read"], expiresAt: undefined });
  });

  test("goes on when its caller gives up", async () => {
    const { authority, store, call, refreshes } = await setUp();
    const [answer, controller] = [gate(), new AbortController()];
    authority.onToken = (_, usual) => {
      controller.abort();
      return answer.then(usual);
    };
    expect((await call({ signal: controller.signal })).error.code).toBe("aborted");
    answer.open();
    await vi.waitFor(() => expect(store.row.revision).toBe(2));
    expect([await errorsOf([call()]), refreshes()]).toEqual([[], 1]);
  });

  test("is not begun while the store takes no write", async () => {
    const { store, call, refreshes } = await setUp();
    const save = vi.spyOn(store, "save").mockRejectedValueOnce(new Error(`cannot write ${store.row.refreshToken}`));
    const { error } = await call();
    expect([error.message, refreshes()]).toEqual([expect.stringMatching(/takes no write/), 0]);
    expect(inspect(error)).not.toContain("refresh-");
    save.mockRestore();
    expect([await errorsOf([call()]), refreshes()]).toEqual([[], 1]);
  });

  test("waits for a store that is down, and offers it the token again later", async () => {
    const { authority, store, call, refreshes } = await setUp();
    const { save } = store;
    store.save = async (next, expected) => {
      if (refreshes() === 0) return save(next, expected);
      vi.useFakeTimers({ toFake: ["setTimeout"] });
      queueMicrotask(() => setImmediate(() => vi.isFakeTimers() && vi.runOnlyPendingTimers()));
      throw new Error(`cannot write ${next.refreshToken}`);
    };
    const { error } = await call();
    vi.useRealTimers();
    expect(error.message).toMatch(/could not be stored/);
    expect(inspect(error)).not.toContain("refresh-");
    expect(authority.to("/api")).toEqual([]);
    store.save = save;
    expect([await errorsOf([call()]), refreshes(), store.row.revision]).toEqual([[], 1, 2]);
  });
});

describe("a refresh that fails", () => {
  test.each([
    ["a 503", () => ({ status: 503, body: "<h1>down</h1>" }), "network_error"],
    ["a hang", () => undefined, "network_error"],
    ["a 429", () => ({ status: 429, headers: { "retry-after": "3" }, body: "" }), "rate_limited"],
    ["a page in place of a token", () => ({ body: "<html>" }), "invalid_reply"],
    ["a redirect", () => ({ status: 307, headers: { location: "/token" }, body: "" }), "misconfigured"],
    [
      "a wrong secret",
      (params) => ({ status: 401, json: { error: "invalid_client", error_description: JSON.stringify(params) } }),
      "misconfigured",
    ],
    [
      "unauthorized_client, of the client",
      () => ({ status: 400, json: { error: "unauthorized_client", error_description: "Invalid client secret" } }),
      "misconfigured",
    ],
  ])("with %s marks nothing, shows no secret and releases its lock", async (what, answer, code) => {
    const { authority, store, start, call } = await setUp({ timeoutMs: what === "a hang" ? 1500 : undefined });
    authority.onToken = answer;
    const { error } = await call();
    expect([error.code, error.outcome, store.row.reconnect]).toEqual([code, "not_sent", undefined]);
    expect(authority.secrets.filter((secret) => inspect(error).includes(secret))).toEqual([]);
    authority.onToken = undefined;
    expect(await errorsOf([start()()])).toEqual([]);
  });

  test("early leaves the token that still works in use, and is not tried on every call", async () => {
    const { authority, call, refreshes } = await setUp({ stored: { expiresAt: new Date(Date.now() + 30_000) } });
    authority.onToken = () => ({ status: 500, body: "" });
    expect([await errorsOf([call()]), await errorsOf([call()]), refreshes()]).toEqual([[], [], 1]);
  });

  test.each([
    ["a spent refresh token", { refreshToken: "refresh-that-is-spent" }, /invalid_grant: \[REDACTED\] is spent/, 1],
    ["no refresh token", { refreshToken: null }, /has no refresh token/, 0],
  ])("for good, with %s, says to reconnect and asks the provider no more", async (_, stored, reason, asked) => {
    const { store, start, call, refreshes } = await setUp({ stored });
    for (const { error } of [await call(), await start()()]) {
      expect(error).toMatchObject({
        code: "reconnect_required",
        message: expect.stringMatching(/a1 has to be reconnected/),
      });
    }
    expect([store.row.reconnect, refreshes()]).toEqual([expect.stringMatching(reason), asked]);
  });

  test.each([
    ["failure", () => ({ status: 400, json: { error: "invalid_grant" } })],
    ["success", (usual) => usual()],
  ])("late, a %s never overwrites a newer token", async (_, answer) => {
    const { authority, store, call } = await setUp();
    const newer = { id: "a1", revision: 2, accessToken: authority.issue().access_token };
    authority.onToken = (_, usual) => {
      store.row = newer;
      return answer(usual);
    };
    expect(await errorsOf([call()])).toEqual([]);
    expect(store.row).toBe(newer);
    expect(authority.to("/api")[0].headers.authorization).toBe(`Bearer ${newer.accessToken}`);
  });

  test("because a lock was lost is undone by the refresh that won", async () => {
    const { authority, store, start, call } = await setUp();
    store.lock = (_id, work) => work();
    authority.onToken = async (_, usual) => {
      const won = usual();
      authority.onToken = undefined;
      expect((await start()()).error.code).toBe("reconnect_required");
      return won;
    };
    expect(await errorsOf([call()])).toEqual([]);
    expect(store.row).toMatchObject({ revision: 2, reconnect: undefined });
  });
});

test("wrong settings are named", async () => {
  const { toolkit, oauth } = await setUp();
  expect(() => oauthClient({ toolkit, clientID: "a" })).toThrow(/unknown option "clientID".*clientId/);
  expect(() => oauthClient({ toolkit, clientId: "a", clientSecret: undefined })).toThrow(/clientSecret is unset/);
  expect(() => oauthClient({ toolkit, clientId: "a", scheme: "key" })).toThrow(/It has: oauth \(authorization_code\)/);
  expect(() => oauthCredentials({ clients: [oauth] })).toThrow(/need a store/);
});
