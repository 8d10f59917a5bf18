import { appendFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { repoRoot, tempFolder, writeFiles } from "../support/folders.ts";
import { startProvider } from "../support/provider.ts";
import { asInstalled, gitSnapshot, npmInstall, packTarball, succeed } from "./support/install.ts";

const ISSUE = { number: 7, html_url: "https://github.example/acme/app/issues/7" };

/** What a user writes. It has no top-level await, so that it is valid in either module system. */
const mainSource = (from) => `import { createClient, direct } from "toolpin";
import { githubCreateAnIssue } from "${from}/github";
import { tools } from "${from}/github/openai";
import { githubToolkit } from "${from}/github/toolkit";

const audited: string[] = [];
const client = createClient({
  transport: direct({ credentials: { github: "secret" }, baseUrls: { github: process.env.GITHUB_URL! } }),
  hooks: { audit: (event) => audited.push(event.tool) },
});

// @ts-expect-error
() => githubCreateAnIssue(client, { owner: "acme", repo: "app", titel: "It broke" });

export const done = githubCreateAnIssue(client, { owner: "acme", repo: "app", title: "It broke" }).then((issue) => {
  const url: string = issue.html_url;
  console.log(JSON.stringify([url, audited, githubToolkit.slug, tools[0]?.type]));
});
`;
const PRINTED = [ISSUE.html_url, ["GITHUB_CREATE_AN_ISSUE"], "github", "function"];

const MOCKED_REPLY = JSON.stringify(ISSUE);
const MOCKS = {
  nock: `import nock from "nock";
nock(process.env.GITHUB_URL).post("/repos/acme/app/issues", { title: "It broke" }).reply(201, ${MOCKED_REPLY});
await (await import("./dist/main.js")).done;`,
  msw: `import { http, HttpResponse } from "msw";
import { setupServer } from "msw/node";
const path = process.env.GITHUB_URL + "/repos/acme/app/issues";
setupServer(http.post(path, () => HttpResponse.json(${MOCKED_REPLY}, { status: 201 }))).listen();
await (await import("./dist/main.js")).done;`,
};

const tsconfig = (module, skipLibCheck = true) =>
  JSON.stringify({
    compilerOptions: {
      module,
      target: "es2022",
      strict: true,
      skipLibCheck,
      rootDir: "src",
      outDir: "dist",
      types: ["node"],
    },
    include: ["src"],
  });

const provider = await startProvider(() => ({ status: 201, json: ISSUE }));
const tarball = await packTarball();

async function expectCall(cwd, file, { reaches = true } = {}) {
  provider.requests.length = 0;
  const printed = await succeed(cwd, process.execPath, [file], { GITHUB_URL: provider.url });
  expect(JSON.parse(printed)).toEqual(PRINTED);
  const sent = {
    url: "/repos/acme/app/issues",
    body: '{"title":"It broke"}',
    headers: { authorization: "Bearer secret" },
  };
  expect(provider.requests).toMatchObject(reaches ? [sent] : []);
}

/** The steps of the README, in a folder where toolpin is installed. */
async function setUp(cwd, ...initOptions) {
  await succeed(cwd, "npx", ["--no", "toolpin", "init", ...initOptions]);
  await succeed(cwd, "npx", ["--no", "toolpin", "add", "github"]);
  appendFileSync(join(cwd, "toolpin.yaml"), "providers: [openai]\n");
}

const TOOLS = ["typescript", "@types/node"].map(asInstalled);

async function esmProject(source) {
  const root = tempFolder({
    "package.json": '{ "name": "app", "type": "module", "scripts": { "build": "tsc" } }',
    "tsconfig.json": tsconfig("nodenext", false),
    "src/main.ts": mainSource("#generated"),
  });
  await npmInstall(root, source, ...TOOLS);
  await setUp(root);
  await succeed(root, "npm", ["run", "build"]);
  return root;
}

test("installed from a git URL, it generates, compiles and calls", { timeout: 600_000 }, async () => {
  await expectCall(await esmProject(await gitSnapshot()), "dist/main.js");
});

describe("installed from a tarball", () => {
  let app;
  beforeAll(async () => {
    app = await esmProject(tarball);
  });

  /** Another project on the same install. */
  function projectWith(files) {
    const root = tempFolder(files);
    symlinkSync(join(app, "node_modules"), join(root, "node_modules"), "junction");
    return root;
  }

  test("it generates, compiles and calls", () => expectCall(app, "dist/main.js"));

  test.each([
    ["esm", "mjs"],
    ["cjs", "cjs"],
  ])("an esbuild bundle as %s needs nothing beside it", async (format, extension) => {
    const outfile = join(tempFolder(), `bundle.${extension}`);
    buildSync({ entryPoints: [join(app, "src/main.ts")], bundle: true, platform: "node", format, outfile });
    await expectCall(join(outfile, ".."), outfile);
  });

  test.each(Object.keys(MOCKS))("%s intercepts the call", async (mock) => {
    symlinkSync(join(repoRoot, "node_modules", mock), join(app, "node_modules", mock), "junction");
    writeFiles(app, { [`${mock}.js`]: MOCKS[mock] });
    await expectCall(app, `${mock}.js`, { reaches: false });
  });

  test.each([
    ["nodenext", "js"],
    ["commonjs", "ts"],
    ["node16", "ts"],
  ])("a CommonJS project with module: %s works, on emit: %s", async (module, emit) => {
    const root = projectWith({
      "package.json": '{ "name": "app", "type": "commonjs", "scripts": { "build": "tsc" } }',
      "tsconfig.json": tsconfig(module),
      "src/main.ts": mainSource("#generated"),
    });
    await setUp(root);
    await succeed(root, "npm", ["run", "build"]);
    expect(readFileSync(join(root, "toolpin.yaml"), "utf8")).toContain(`emit: ${emit}`);
    expect(readFileSync(join(root, "dist/main.js"), "utf8")).toContain('require("#generated/github")');
    await expectCall(root, "dist/main.js");
  });

  test("one package of a workspace generates for another", async () => {
    const dependencies = { toolpin: `file:${tarball}` };
    const root = tempFolder({
      "package.json": '{ "private": true, "workspaces": ["packages/*"] }',
      "packages/tools/package.json": JSON.stringify({ name: "@acme/tools", version: "1.0.0", dependencies }),
      "packages/app/package.json": JSON.stringify({
        name: "@acme/app",
        type: "module",
        scripts: { build: "tsc" },
        dependencies: { ...dependencies, "@acme/tools": "*" },
      }),
      "packages/app/tsconfig.json": tsconfig("nodenext"),
      "packages/app/src/main.ts": mainSource("@acme/tools"),
    });
    await npmInstall(root, ...TOOLS);
    await setUp(join(root, "packages/tools"), "--package");
    await succeed(root, "npm", ["run", "generate", "--workspace", "@acme/tools"]);
    await succeed(root, "npm", ["run", "build", "--workspace", "@acme/app"]);
    await expectCall(root, "packages/app/dist/main.js");
  });
});
