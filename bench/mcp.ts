// `toolpin mcp` over stdio: its start beside an empty server, and a call beside a server written by hand.
import { warmUpFor } from "./support/caller.ts";
import { GITHUB_SIZES } from "./support/descriptions.ts";
import { mapValues, program, sideBySide } from "./support/measure.ts";
import { cliPath, projectWith } from "./support/project.ts";
import { figure, judged, printTable, time } from "./support/report.ts";
import { newIssue, REPLY_BYTES, type Running, startNode, startProvider, TOKEN } from "./support/servers.ts";

interface Launch {
  args: string[];
  cwd?: string;
}

const provider = await startProvider();
const env = { TOOLPIN_GITHUB_TOKEN: TOKEN, TOOLPIN_GITHUB_BASE_URL: provider.url };
let lastId = 0;

/** Sends the request so many times at once. An answer that lacks `expected` throws. */
async function ask(server: Running, request: object, { expected = '"result"', times = 1 } = {}): Promise<void> {
  const line = (): string => `${JSON.stringify({ jsonrpc: "2.0", id: ++lastId, ...request })}\n`;
  server.stdin.write(Array.from({ length: times }, line).join(""));
  for (let answered = 0; answered < times; answered++) {
    const answer = await server.nextLine();
    if (!answer.includes(expected)) throw new Error(answer.slice(0, 1000));
  }
}

async function connect({ args, cwd }: Launch): Promise<Running> {
  const server = startNode(args, { cwd, env });
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "bench", version: "1" } };
  await ask(server, { method: "initialize", params });
  return server;
}

async function start(launch: Launch): Promise<{ readyMs: number; listedMs: number }> {
  const started = performance.now();
  const server = await connect(launch);
  const readyMs = performance.now() - started;
  await ask(server, { method: "tools/list" }, { expected: '"tools":[' });
  const listedMs = performance.now() - started;
  await server.stop();
  return { readyMs, listedMs };
}

async function cpuOfCall(launch: Launch, replyBytes: number): Promise<{ cpuMs: number }> {
  const server = await connect(launch);
  const request = { method: "tools/call", params: { name: "GITHUB_CREATE_AN_ISSUE", arguments: newIssue(replyBytes) } };
  const times = replyBytes > 1_000_000 ? 2 : 32;
  async function run({ ms, calls: most = Infinity }: { ms: number; calls?: number }): Promise<number> {
    let calls = 0;
    for (const end = performance.now() + ms; performance.now() < end && calls < most; calls += times) {
      await ask(server, request, { expected: "label 1", times });
    }
    return calls;
  }
  await run(warmUpFor(replyBytes));
  const before = await server.usage();
  const calls = await run({ ms: 1500 });
  const cpuMs = ((await server.usage()).cpuMs - before.cpuMs) / calls;
  await server.stop();
  return { cpuMs };
}

const ours: Record<string, Launch> = Object.fromEntries(
  GITHUB_SIZES.map((api) => [api, { args: [cliPath, "mcp"], cwd: projectWith(api).root }]),
);
const servers: Record<string, Launch> = { "An empty server": { args: [program("empty-mcp.js")] }, ...ours };
const starts = await sideBySide(
  mapValues(servers, (launch) => () => start(launch)),
  7,
);
const empty = starts["An empty server"]?.readyMs as number;
printTable(
  "Starting an MCP server",
  Object.entries(starts).map(([name, { readyMs, listedMs }]) => ({
    Server: name in ours ? `\`toolpin mcp\`: ${name}` : name,
    Initialized: time(readyMs),
    "Of the empty one's (1.5 with GitHub)":
      name === "GitHub" ? judged(readyMs / empty, { atMost: 1.5 }) : figure(readyMs / empty),
    "First page of tools": name in ours ? time(listedMs) : "",
  })),
);

const rows = [];
for (const [reply, bytes] of Object.entries(REPLY_BYTES)) {
  const { toolpin, byHand } = await sideBySide({
    toolpin: () => cpuOfCall(ours.GitHub as Launch, bytes),
    byHand: () => cpuOfCall({ args: [program("octokit-mcp.js")] }, bytes),
  });
  rows.push({
    Reply: reply,
    "`toolpin mcp`": time(toolpin.cpuMs),
    "The same SDK over Octokit": time(byHand.cpuMs),
    "Ratio (2x)": judged(byHand.cpuMs / toolpin.cpuMs, { atLeast: 2 }, { measure: "CPU of an MCP call", input: reply }),
  });
}
await provider.stop();
printTable("The server's CPU for one MCP call", rows);
