import { appendFileSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished } from "vitest";
import { repoRoot, writeFiles } from "../../support/folders.ts";
import { spawnGateway } from "../../support/gateway-process.ts";
import { startProvider } from "../../support/provider.ts";
import { runProgram } from "../../support/user-project.ts";
import { succeed } from "./install.ts";
import { packageFile } from "./outside.ts";

const description = (url, field) => `openapi: 3.1.0
info: { title: Desk, version: "1" }
servers: [{ url: "${url}" }]
security: [{ token: [] }]
components: { securitySchemes: { token: { type: http, scheme: bearer } } }
paths:
  /tickets:
    post:
      operationId: createTicket
      summary: Open a ticket.
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [${field}], properties: { ${field}: { type: string } } }
      responses:
        "201":
          description: The ticket.
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: integer } } }
`;

const MAIN = `import { createClient, direct, gateway } from "toolpin";
import { deskCreateTicket } from "#generated/desk";
import { githubCreateAnIssue } from "#generated/github";

const [url, apiKey] = process.argv.slice(2);
const client = createClient({ transport: url ? gateway({ url, apiKey }) : direct({ credentials: { desk: "direct" } }) });
const ticket = await deskCreateTicket(client, { title: "It broke" });
console.log(ticket.id.toFixed(), typeof githubCreateAnIssue);
`;

export const nodeTypes = { types: ["node"], typeRoots: [join(repoRoot, "node_modules/@types")] };

/** Each kind of command once, as a new user would run them, in a new package below `installed`. */
export async function runEveryCommand({ installed, node, name }) {
  const provider = await startProvider(() => ({ status: 201, json: { id: 7 } }));
  const root = join(installed, name);
  const env = { PATH: [dirname(node), join(installed, "node_modules/.bin"), process.env.PATH].join(delimiter) };
  const run = async (program, args, input) => {
    const { code, stdout, stderr } = await runProgram(program, args, { cwd: root, env, input });
    expect(code, `${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
    expect(stderr).not.toMatch(/\(node:\d+\)/);
    return stdout;
  };
  const toolpin = (args, input) => run("toolpin", args.split(" "), input);
  const lastCall = () => [provider.requests.at(-1).headers.authorization, provider.requests.at(-1).body];

  const compilerOptions = { module: "nodenext", strict: true, rootDir: "src", outDir: "dist", ...nodeTypes };
  writeFiles(root, {
    "package.json": '{ "name": "app", "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["src"] }),
    "src/main.ts": MAIN,
    "one.yaml": description(provider.url, "title"),
    "two.yaml": description(provider.url, "subject"),
  });
  await toolpin("init");
  await toolpin("add github");
  await toolpin("import one.yaml --toolkit desk");
  await toolpin("release desk --as v1");
  await toolpin("add desk");
  appendFileSync(join(root, "toolpin.yaml"), `gateway: { baseUrls: { desk: "${provider.url}" } }\n`);
  await toolpin("generate");
  await run(node, [packageFile("typescript7/bin/tsc")]);
  expect(await run(node, ["dist/main.js"])).toBe("7 function\n");
  expect(lastCall()).toEqual(["Bearer direct", '{"title":"It broke"}']);

  const [tool] = JSON.parse(await toolpin("schemas desk --provider anthropic"));
  expect(tool).toMatchObject({ name: "DESK_CREATE_TICKET", input_schema: { required: ["title"] } });
  expect(await toolpin("search open ticket")).toContain("DESK_CREATE_TICKET");

  const cli = realpathSync(join(installed, "node_modules/toolpin/dist/cli/main.js"));
  const mcp = new Client({ name: "test", version: "1" });
  const stdio = { command: node, args: [cli, "mcp", "desk"], cwd: root, env: { TOOLPIN_DESK_TOKEN: "mcp" } };
  await mcp.connect(new StdioClientTransport(stdio));
  onTestFinished(() => mcp.close());
  await mcp.callTool({ name: "DESK_CREATE_TICKET", arguments: { title: "By MCP" } });
  expect(lastCall()).toEqual(["Bearer mcp", '{"title":"By MCP"}']);

  const key = (await toolpin("gateway key create --project shop")).trim();
  await toolpin("gateway account add --project shop --toolkit desk --user default", "vault");
  const gateway = await spawnGateway({ node, cli, cwd: root });
  onTestFinished(() => gateway.stop("SIGKILL"));
  expect(await run(node, ["dist/main.js", gateway.url, key])).toBe("7 function\n");
  expect([await gateway.stop(), ...lastCall()]).toEqual([0, "Bearer vault", '{"title":"It broke"}']);

  await toolpin("import two.yaml --toolkit desk");
  await toolpin("release desk --as v2");
  const breaking = expect.objectContaining({ tool: "DESK_CREATE_TICKET", severity: "breaking" });
  expect(JSON.parse(await toolpin("diff desk v1 v2 --json")).changes).toContainEqual(breaking);
  const { changes } = JSON.parse(await toolpin("upgrade desk --force --json"));
  expect(changes.flatMap(({ callSites }) => callSites)).toContainEqual(
    expect.objectContaining({ file: "src/main.ts", line: 7 }),
  );
  expect(JSON.parse(readFileSync(join(root, "toolpin.lock"), "utf8")).toolkits.desk.version).toBe("v2");
  return { root, toolpin };
}

/** Rewrites a project's files as git checks them out on Windows. */
export async function checkOutWithCrlf(root) {
  const git = (...args) => succeed(root, "git", ["-c", "core.autocrlf=true", ...args]);
  appendFileSync(join(root, ".gitignore"), "node_modules/\n");
  await git("init", "--quiet");
  await git("add", "--all");
  for (const path of (await git("ls-files", "-z")).split("\0").filter(Boolean)) rmSync(join(root, path));
  await git("checkout-index", "--all");
}
