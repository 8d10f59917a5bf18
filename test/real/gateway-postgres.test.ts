import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { repoRoot } from "../support/folders.ts";
import { acmeProject, spawnGateway } from "../support/gateway-process.ts";
import { startProvider } from "../support/provider.ts";
import { cliPath, runProgram, userProject } from "../support/user-project.ts";
import { startPostgres } from "./support/postgres.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  // Nothing here crashes, and a database for each test is slow to sync.
  await postgres.program("psql", [postgres.url, "-c", "alter system set fsync = off", "-c", "select pg_reload_conf()"]);
});

test("the whole gateway suite passes on PostgreSQL", { timeout: 600_000 }, async () => {
  const vitest = [
    join(repoRoot, "node_modules/vitest/vitest.mjs"),
    "run",
    "--project",
    "unit",
    "--maxWorkers=2",
    "test/gateway/",
    "test/console/",
    "test/fuzz/gateway-api",
    "test/fuzz/gateway-pages",
  ];
  const env = { TOOLPIN_TEST_DATABASE_URL: postgres.url };
  const { code, stdout, stderr } = await runProgram(process.execPath, vitest, { cwd: repoRoot, env });
  expect(code, stdout.slice(-2000) + stderr.slice(-8000)).toBe(0);
  const { stdout: log } = await postgres.program("psql", [
    postgres.url,
    "-Atc",
    "select sessions from pg_stat_database where datname = 'postgres'",
  ]);
  expect(Number(log), "The suite did not use PostgreSQL.").toBeGreaterThan(50);
});

test("a SQLite gateway moves to PostgreSQL, is dumped and restored, and keeps its chain, keys and answers", async () => {
  let id = 0;
  const provider = await startProvider(() => ({ json: { id: ++id } }));
  const project = userProject(acmeProject(provider.url));
  const at = (url) => ({ env: { TOOLPIN_DATABASE_URL: url } });
  const gateway = (args, options) => project.toolpin(["gateway", ...args.split(" ")], options);
  const key = (await gateway("key create --project p")).stdout.trim();
  await gateway("account add --project p --toolkit acme --user ann", { input: "a-secret-token" });
  async function serve(options) {
    const server = await spawnGateway({ cli: cliPath(), cwd: project.root, ...options });
    onTestFinished(() => server.stop("SIGKILL"));
    return async (name) => {
      const response = await fetch(`${server.url}/api/v3/tools/execute/ACME_CREATE_TICKET`, {
        method: "POST",
        headers: { "x-api-key": key, "idempotency-key": name },
        body: '{"user_id":"ann","arguments":{"title":"x"}}',
      });
      const { data, error } = await response.json();
      return data?.id ?? error.message;
    };
  }

  const onSqlite = await serve();
  const [moved, restored, taken] = [
    await postgres.newDatabase(),
    await postgres.newDatabase(),
    await postgres.newDatabase(),
  ];
  await gateway("key list", at(taken));
  expect((await gateway("move", at(taken))).stderr).toMatch(/already holds a gateway/);
  expect(await onSqlite("first")).toBe(1);
  project.write({ checkpoint: (await gateway("audit checkpoint")).stdout });

  expect(await gateway("move", at(moved))).toMatchObject({ code: 0 });
  const onPostgres = await serve(at(moved));
  expect([await onSqlite("second"), await onPostgres("first"), await onPostgres("second")]).toEqual([
    expect.stringMatching(/has moved/),
    1,
    2,
  ]);
  expect((await gateway("audit verify --checkpoint checkpoint", at(moved))).code).toBe(0);

  expect((await gateway("audit prune --before 0s", at(moved))).stderr).toMatch(/Removed 11 entries/);
  await postgres.program("pg_dump", ["--format=custom", "--file=dump", moved]);
  await postgres.program("pg_restore", ["--dbname", restored, "dump"]);
  const onRestored = await serve(at(restored));
  expect([await onRestored("second"), await onRestored("third")]).toEqual([2, 3]);
  expect((await gateway("audit verify --checkpoint checkpoint", at(restored))).code).toBe(0);
});
