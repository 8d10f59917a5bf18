import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { acmeProject, spawnGateway } from "../support/gateway-process.ts";
import { startProvider } from "../support/provider.ts";
import { cliPath, userProject } from "../support/user-project.ts";

async function setUp(answer) {
  const provider = await startProvider(answer);
  const project = userProject(acmeProject(provider.url));
  const gateway = (args, options) => project.toolpin(["gateway", ...args.split(" ")], options);
  const key = (await gateway("key create --project shop")).stdout.trim();
  const account = (
    await gateway("account add --project shop --toolkit acme --user ann", { input: "\ufeffann-token\r\n" })
  ).stdout.trim();
  async function serve(options) {
    const server = await spawnGateway({ cli: cliPath(), cwd: project.root, ...options });
    onTestFinished(() => server.stop("SIGKILL"));
    server.create = async (as = key) => {
      const body = JSON.stringify({ user_id: "ann", arguments: { title: "x" } });
      const response = await fetch(`${server.url}/composio/api/v3.1/tools/execute/ACME_CREATE_TICKET`, {
        method: "POST",
        headers: { "x-api-key": as },
        body,
      });
      return { status: response.status, ...(await response.json()) };
    };
    return server;
  }
  return { provider, project, gateway, key, account, serve };
}

test("from an empty project to a verified record, by the commands", async () => {
  let hold;
  const { provider, project, gateway, key, account, serve } = await setUp(() => hold ?? { json: { id: 1 } });
  const server = await serve();
  expect([key, account]).toEqual([expect.stringMatching(/^tpk_\S+$/), expect.stringMatching(/^ca_\w+$/)]);
  expect([(await server.create()).data, provider.requests[0].headers.authorization]).toEqual([
    { id: 1 },
    "Bearer ann-token",
  ]);

  const agent = JSON.parse(
    (await gateway("key create --project shop --tools acme_create_ticket --expires 30d --json")).stdout,
  );
  expect(agent.rights).toEqual({ manage: false, tools: ["ACME_CREATE_TICKET"] });
  expect((await gateway("vault rotate")).code).toBe(0);
  expect((await server.create(agent.secret)).status).toBe(200);
  await gateway(`key revoke ${agent.id}`);
  expect((await server.create(agent.secret)).status).toBe(401);
  expect((await gateway("backup backups/one.db")).code).toBe(0);

  let answer;
  hold = new Promise((resolve) => (answer = resolve));
  const underWay = server.create();
  await vi.waitUntil(() => provider.requests.length === 3, 10_000);
  const stopped = server.stop();
  await vi.waitUntil(() => server.log.includes("Finishing"), 10_000);
  answer({ json: { id: 2 } });
  expect([(await underWay).data, await stopped]).toEqual([{ id: 2 }, 0]);
  expect(
    server.log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).level),
  ).not.toContain(50);

  const [listed, exported, checkpoint, publicKey] = await Promise.all(
    [`list --account ${account} --outcome done --since 1h --json`, "export", "checkpoint", "public-key"].map(
      async (args) => (await gateway(`audit ${args}`)).stdout,
    ),
  );
  expect(JSON.parse(listed)).toHaveLength(3);
  project.write({ "journal.jsonl": exported, "edited.jsonl": exported.replace('"ann"', '"bob"'), checkpoint });
  const restored = { env: { TOOLPIN_DATABASE_URL: "sqlite:backups/one.db" } };
  const verdicts = await Promise.all([
    gateway("audit verify --checkpoint checkpoint"),
    project.toolpin(["audit", "verify", "journal.jsonl", "--public-key", publicKey, "--checkpoint", "checkpoint"]),
    gateway("audit verify", restored),
    gateway("audit verify --checkpoint checkpoint", restored),
    project.toolpin(["audit", "verify", "edited.jsonl"]),
    project.toolpin(["audit", "verify", "journal.jsonl", "--public-key", "ab".repeat(32)]),
  ]);
  expect(verdicts.map(({ code }) => code)).toEqual([0, 0, 0, 1, 1, 1]);
  expect(statSync(join(project.root, "backups/one.db")).mode & 0o077).toBe(0);
});

test("no gateway is made in a folder that is no project", async () => {
  const { root, toolpin } = userProject();
  const { code, stderr } = await toolpin(["gateway", "key", "create", "--project", "shop"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no toolpin.yaml/)]);
  expect(existsSync(join(root, ".toolpin"))).toBe(false);
});

test("a mistake gets its cause, and no stack", async () => {
  const { gateway, project } = await setUp();
  project.write({ "notes.txt": "hello" });
  const add = "account add --project shop --user bob --toolkit";
  for (const [args, message, options] of [
    [`${add} acmee`, /did you mean "acme"/],
    [`${add} acme`, /Expected the token on stdin/],
    [`${add} acme --base-url http://127.0.0.1:9`, /gateway.allowedHosts.acme/, { input: "a-token" }],
    ["account list --project shpo", /did you mean "shop"/],
    ["serve", /does not open the gateway's database/, { env: { TOOLPIN_MASTER_KEY: "x".repeat(32) } }],
    ["serve --port 0", /^TOOLPIN_ACME_BASE_URL is set, and empty/, { env: { TOOLPIN_ACME_BASE_URL: "" } }],
    ["key list", /notes.txt cannot be opened/, { env: { TOOLPIN_DATABASE_URL: "sqlite:notes.txt" } }],
    ["audit verify --checkpoint notes.txt", /notes.txt:1: This is not a checkpoint/],
  ]) {
    const { code, stderr } = await gateway(args, options);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
  expect((await gateway("key create --project shpo")).stderr).toMatch(/^Made the project "shpo"; did you mean "shop"/);
});

test("when the disk takes no more, calls stop with a clear error and the journal stays whole", async () => {
  const { provider, gateway, serve } = await setUp();
  const server = await serve({ prefix: ["sh", "-c", 'ulimit -f 1200 && exec "$@"', "sh"] });
  let answer = await server.create();
  for (let calls = 0; answer.status === 200 && calls < 2000; calls++) answer = await server.create();
  expect([answer.status, answer.error.message]).toEqual([503, expect.stringContaining("the disk is full")]);

  const made = provider.requests.length;
  expect((await server.create()).status).toBe(503);
  await server.stop();
  const intents = JSON.parse((await gateway("audit list --type intent --limit 5000 --json")).stdout);
  expect([provider.requests.length - made <= 1, intents.length, (await gateway("audit verify")).code]).toEqual([
    true,
    provider.requests.length,
    0,
  ]);
});
