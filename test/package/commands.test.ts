import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ACME_FILE, acmeSpec } from "../generate/support/project.ts";
import { startProvider } from "../support/provider.ts";
import { userProject } from "../support/user-project.ts";

const SHOP = `toolkit: shop
baseUrl: https://{site}.shop.example
variables: { site: {} }
auth: { login: { type: basic } }
actions:
  GET_ORDER:
    description: "Fetches an order.\\e[2J"
    aliases: [FETCH_ORDER]
    request: GET /orders/{id}
    input: { type: object, required: [id], properties: { id: { type: integer, format: int64 } } }
  UPLOAD:
    request: POST /files
    body: { encoding: multipart }
    input: { type: object, properties: { file: { type: string, format: binary } } }
    output: { type: string, format: binary }
`;

const provider = await startProvider(({ url, body }) => {
  if (body.includes("fail")) return { status: 422, json: { message: "Bad title", token: "sk_demo_12345" } };
  return url === "/files"
    ? { body: "raw bytes" }
    : { body: '{"id":9007199254740993}', headers: { "content-type": "application/json" } };
});

const project = userProject({ [ACME_FILE]: acmeSpec("CREATE_TICKET"), "specs/shop/toolkit.yaml": SHOP });
const json = async (...args) => JSON.parse((await project.toolpin([...args, "--json"])).stdout);
const failure = (message) => ({ code: 1, stdout: "", stderr: expect.stringMatching(message) });

beforeAll(async () => {
  await project.toolpin(["release", "acme", "--as", "20270101_00"]);
  project.write({ [ACME_FILE]: acmeSpec("CREATE_TICKET", "CLOSE_TICKET", "DELETE_USER") });
  await project.toolpin(["release", "acme", "--as", "20270201_00"]);
  const old = "old: { toolkit: acme, version: 20270101_00 }";
  project.write({ "toolpin.yaml": `toolkits:\n  ${old}\n  acme: 20270201_00\n  shop: draft\n` });
});

describe.concurrent("add", () => {
  function withPins(pins) {
    const specs = ["0001-20270101_00", "0002-20270201_00"].map((name) => `specs/acme/releases/${name}.json`);
    const files = Object.fromEntries([...specs, ACME_FILE].map((path) => [path, project.read(path)]));
    return userProject({ ...files, "toolpin.yaml": `# Ours.\ntoolkits: ${pins}\n` });
  }

  test("pins the newest release, and another beside it with chosen tools", async () => {
    const { toolpin, read } = withPins("{}");
    expect((await toolpin(["add", "ACME"])).stdout).toBe("Pinned acme 20270201_00 (3 tools).\n");
    await toolpin(["add", "acme@20270101_00", "--as", "acmeOld", "--tools", "create_ticket"]);
    expect(read("toolpin.yaml").replace(/\s+/g, " ")).toBe(
      "# Ours. toolkits: acme: 20270201_00 acmeOld: { toolkit: acme, version: 20270101_00, tools: [ ACME_CREATE_TICKET ] } ",
    );
  });

  test("a pin's name in another letter case is that pin", async () => {
    const { toolpin, read } = withPins("{ acmeOld: { toolkit: acme, version: 20270201_00 } }");
    const { stdout } = await toolpin(["add", "acme@20270101_00", "--as", "acmeold"]);
    expect(stdout).toBe("Pinned acme 20270101_00 as acmeOld (1 tool).\n");
    expect(read("toolpin.yaml")).toContain("{ acmeOld: { toolkit: acme, version: 20270101_00 } }");
  });

  test("--full pins the catalog's actions together with the vendor's", async () => {
    const paths = { "/zen": { get: { summary: "Get zen", operationId: "get-zen", responses: {} } } };
    const { toolpin, write } = withPins("{}");
    write({ "api.json": JSON.stringify({ openapi: "3.0.0", info: { title: "", version: "" }, paths }) });
    expect((await toolpin(["add", "github", "--full", "--from", "api.json"])).stdout).toMatch(/^Pinned github draft/);
    expect((await toolpin(["list"])).stdout).toMatch(/GITHUB_CREATE_AN_ISSUE[\s\S]*GITHUB_GET_ZEN/);
  });

  test("moves no pin by itself", async () => {
    const { toolpin, read } = withPins("{ acme: 20270101_00 }");
    const { stdout, stderr } = await toolpin(["add", "acme"]);
    expect([stdout, stderr]).toEqual([
      expect.stringContaining("Already pinned"),
      expect.stringContaining("upgrade acme"),
    ]);
    expect(read("toolpin.yaml")).toContain("{ acme: 20270101_00 }");
  });

  test.for([
    [["acme@latest"], /^"latest" is not a version[\s\S]*20270201_00/],
    [["acmee"], /^There is no toolkit "acmee"; did you mean "acme"/],
    [["acme", "--tools", "CLOSE_TIKET"], /^acme 20270201_00 has no tool.*did you mean "ACME_CLOSE_TICKET"/],
    [["acme", "--tools", ""], /must name at least one tool/],
    [["acme", "--as", "../up"], /letters, digits and underscores/],
  ])("%j is refused, and changes nothing", async ([args, message]) => {
    const { toolpin, read } = withPins("{}");
    expect(await toolpin(["add", ...args])).toEqual(failure(message));
    expect(read("toolpin.yaml")).toBe("# Ours.\ntoolkits: {}\n");
  });
});

describe.concurrent("list, search and show", () => {
  test("list gives the pinned tools", async () => {
    expect(await json("list", "old")).toEqual([
      {
        slug: "ACME_CREATE_TICKET",
        toolkit: "acme",
        version: "20270101_00",
        description: "Does create ticket.",
        important: false,
      },
    ]);
    expect((await project.toolpin(["list", "shop"])).stdout).toMatch(
      /^SHOP_GET_ORDER {2}draft {2}Fetches an order\.\[2J\n/,
    );
  });

  test("the catalog can be listed and searched outside a project", async () => {
    const { toolpin } = userProject();
    expect((await toolpin(["list", "--catalog"])).stdout).toContain("GITHUB_CREATE_AN_ISSUE");
    const found = await toolpin(["search", "send", "a", "slack", "message", "--limit", "1"]);
    expect(found).toMatchObject({
      stdout: expect.stringMatching(/^SLACK_SEND_MESSAGE .*\n$/),
      stderr: expect.stringContaining("Not pinned"),
    });
  });

  test.for([[["list", "OLD"]], [["search", "ticket", "--toolkit", "Old"]]])(
    "%j takes any letter case",
    async ([args]) => {
      expect(await json(...args)).toMatchObject([{ slug: "ACME_CREATE_TICKET", version: "20270101_00" }]);
    },
  );

  test("a toolkit that only needs adding is not called unknown", async () => {
    expect(await project.toolpin(["list", "slack"])).toEqual(failure(/^slack is not pinned[\s\S]*toolpin add slack/));
  });

  test("show takes a function's name", async () => {
    expect((await json("show", "shopFetchOrder")).slug).toBe("SHOP_GET_ORDER");
  });

  test("search ranks the pinned tools", async () => {
    expect((await json("search", "close", "ticket", "--pinned"))[0].slug).toBe("ACME_CLOSE_TICKET");
  });

  test("show takes an alias, and prefers the pin of the toolkit's own name", async () => {
    const { stdout } = await project.toolpin(["show", "shop_fetch_order"]);
    expect(stdout).toContain('import { shopGetOrder } from "#generated/shop";');
    expect(stdout).toContain("id: number | bigint;");
    expect(await json("show", "ACME_CREATE_TICKET")).toMatchObject({
      version: "20270201_00",
      changedIn: "20270101_00",
    });
    expect((await json("show", "ACME_CREATE_TICKET", "--toolkit", "old")).version).toBe("20270101_00");
  });
});

describe.concurrent("run", () => {
  const env = { TOOLPIN_ACME_TOKEN: "sk_demo_12345", TOOLPIN_ACME_BASE_URL: provider.url };
  const create = (args, options = { env }) => project.toolpin(["run", "ACME_CREATE_TICKET", ...args], options);
  const sentWith = (text) => provider.requests.filter(({ body }) => body.includes(text));

  test.for([
    ["inline", ["--args", '{"title":"inline"}']],
    ["file", ["--args", "@args.json"]],
    ["stdin", ["--args", "-"]],
  ])("takes arguments from: %s", async ([title, args]) => {
    project.write({ "args.json": '\uFEFF{"title":"file"}\r\n' });
    const result = await create(args, { env, input: '{"title":"stdin"}' });
    expect(result).toEqual({ code: 0, stdout: '{\n  "id": 9007199254740993\n}\n', stderr: "" });
    expect(sentWith(`{"title":"${title}"}`)).toMatchObject([{ headers: { authorization: "Bearer sk_demo_12345" } }]);
  });

  test("sends a file with basic auth, and prints a download as it is", async () => {
    project.write({ "notes.txt": "some notes" });
    const account = { TOOLPIN_SHOP_USERNAME: "u", TOOLPIN_SHOP_PASSWORD: "p", TOOLPIN_SHOP_BASE_URL: provider.url };
    const { stdout } = await project.toolpin(["run", "SHOP_UPLOAD", "--file", "file=notes.txt"], { env: account });
    expect(stdout).toBe("raw bytes");
    expect(sentWith('filename="notes.txt"')).toMatchObject([{ headers: { authorization: `Basic ${btoa("u:p")}` } }]);
  });

  test("--dry-run masks the secret and sends nothing", async () => {
    const { stdout } = await create(["--args", '{"title":"dry"}', "--dry-run"]);
    expect(stdout).toMatch(
      /^POST http:\/\/127.*\/create_ticket\n[\s\S]*Bearer \[REDACTED\][\s\S]*\n\n{"title":"dry"}\n$/,
    );
    expect(sentWith("dry")).toEqual([]);
  });

  test("--dry-run needs no credential, and takes variables", async () => {
    const args = ["run", "SHOP_GET_ORDER", "--args", '{"id":9007199254740993}', "--dry-run", "--json"];
    const { stdout } = await project.toolpin(args, { env: { TOOLPIN_SHOP_VAR_SITE: "mine" } });
    expect(JSON.parse(stdout)).toMatchObject({
      url: "https://mine.shop.example/orders/9007199254740993",
      headers: { authorization: expect.stringMatching(/^Basic \[REDACTED\]/) },
    });
  });

  test("a provider's failure exits with 1, and shows no secret", async () => {
    const { code, stdout, stderr } = await create(["--args", '{"title":"fail"}', "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ successful: false, status: 422, error: { code: "provider_error" } });
    expect([code, stderr]).toEqual([1, expect.stringContaining("Bad title")]);
    expect(stdout + stderr).not.toContain("sk_demo_12345");
  });

  test.for([
    ["no secret", '{"title":"x"}', { TOOLPIN_ACME_TOKEN: "" }, /^No acme credential[^(]*Set TOOLPIN_ACME_TOKEN\.\n$/],
    ["an empty base URL", '{"title":"x"}', { TOOLPIN_ACME_BASE_URL: "" }, /not set\.\n.*TOOLPIN_ACME_BASE_URL/],
    ["a misspelt argument", '{"titel":"x"}', {}, /did you mean "title"/],
    ["broken JSON", "{title:x}", {}, /^--args is not valid JSON/],
  ])("%s is named", async ([, args, more, message]) => {
    expect(await create(["--args", args], { env: { ...env, ...more } })).toEqual(failure(message));
  });

  test.for([
    [['{"title":"x"}'], /too many arguments[\s\S]*go in --args/],
    [["--file", "file=specs"], /^specs: this is not a file/],
  ])("%j is explained", async ([args, message]) => {
    expect(await create(args)).toEqual(failure(message));
  });

  test("an unknown or unpinned tool is refused", async () => {
    expect(await project.toolpin(["run", "ACME_CREAT_TICKET"])).toEqual(failure(/did you mean "ACME_CREATE_TICKET"/));
    expect(await project.toolpin(["run", "GITHUB_CREATE_AN_ISSUE", "--dry-run"])).toEqual(
      failure(/toolpin add github/),
    );
  });
});

describe.concurrent("slips", () => {
  test("init leaves a package's inner folder alone", async () => {
    const { root, toolpin } = userProject({ "src/main.ts": "" });
    expect(await toolpin(["init"], { cwd: join(root, "src") })).toEqual(failure(/^This folder is part of the package/));
    expect(readdirSync(join(root, "src"))).toEqual(["main.ts"]);
  });

  test.for([
    ["a port in use", ["mcp", "shop", "--http", new URL(provider.url).port], /^Port \d+ on 127.0.0.1 is in use/],
    ["a missing folder", ["mcp", "--dir", "nowhere"], /'nowhere' is invalid. There is no such folder/],
    ["two versions", ["upgrade", "acme@1", "--to", "2"], /^The version is given twice/],
  ])("%s is named", async ([, args, message]) => {
    expect(await project.toolpin(args)).toEqual(failure(message));
  });

  test("tools may be joined with commas, and the option repeated", async () => {
    const chosen = ["--tool", "acme_close_ticket, ACME_CREATE_TICKET", "--tool", "ACME_DELETE_USER"];
    expect(await json("schemas", "ACME", "--provider", "mcp", ...chosen)).toHaveLength(3);
  });

  test("upgrade takes a version as add does", async () => {
    expect(await json("upgrade", "old@20270201_00", "--dry-run")).toMatchObject({ pin: "old", to: "20270201_00" });
  });

  test("upgrade says that a changed spec has to be released", async () => {
    expect((await project.toolpin(["upgrade", "acme"])).stderr).toContain("`npx toolpin release acme` first");
  });
});
