// The client's CPU for one call, beside Octokit and openapi-fetch. The provider is another process.
import { cpuOfCall } from "./support/caller.ts";
import { mapValues, sideBySide } from "./support/measure.ts";
import { projectWith } from "./support/project.ts";
import { judged, printTable, time } from "./support/report.ts";
import { REPLY_BYTES, startProvider } from "./support/servers.ts";

const direct = `
  import { createClient, direct } from "toolpin";
  const client = createClient({ transport: direct({ credentials: { github: token }, baseUrls: { github: url } }) });`;

const CLIENTS = {
  "A typed function": `${direct}
    import { githubCreateAnIssue } from "#generated/github";
    const call = () => githubCreateAnIssue(client, input);`,
  "`tools.execute`": `${direct}
    import { createTools } from "toolpin/tools";
    import { githubToolkit } from "#generated/github/toolkit";
    const tools = createTools({ client, toolkits: [githubToolkit] });
    const call = async () => (await tools.execute("GITHUB_CREATE_AN_ISSUE", { userId: "default", arguments: input })).data;`,
  Octokit: `
    import { Octokit } from "@octokit/rest";
    const octokit = new Octokit({ auth: token, baseUrl: url });
    const call = async () => (await octokit.issues.create(input)).data;`,
  "openapi-fetch": `
    import createClient from "openapi-fetch";
    const client = createClient({ baseUrl: url, headers: { authorization: "Bearer " + token } });
    const { owner, repo, ...body } = input;
    const call = async () => (await client.POST("/repos/{owner}/{repo}/issues", { params: { path: { owner, repo } }, body })).data;`,
  "The floor: `node:http` and `JSON.parse` alone": `
    import { request } from "node:http";
    const { owner, repo, ...body } = input;
    const headers = { authorization: "Bearer " + token, "content-type": "application/json" };
    const call = () => new Promise((resolve) => {
      request(url + "/repos/" + owner + "/" + repo + "/issues", { method: "POST", headers }, (reply) => {
        const chunks = [];
        reply.on("data", (chunk) => chunks.push(chunk)).on("end", () => resolve(JSON.parse(Buffer.concat(chunks).toString())));
      }).end(JSON.stringify(body));
    });`,
};
const OURS = ["A typed function", "`tools.execute`"];

const project = projectWith("GitHub");
const provider = await startProvider();
const rows = mapValues(CLIENTS, (_, name): Record<string, string> => ({ Client: name }));

for (const [reply, replyBytes] of Object.entries(REPLY_BYTES)) {
  const costs = await sideBySide(
    mapValues(CLIENTS, (client) => () => cpuOfCall(project, { client, url: provider.url, replyBytes })),
  );
  mapValues(costs, ({ cpuMs }, name) => {
    const shareOf = (peer: "Octokit" | "openapi-fetch", atMost: number): string => {
      const share = cpuMs / costs[peer].cpuMs;
      const chart = { measure: `CPU of a call, beside ${peer}`, input: `${name}, ${reply}` };
      return OURS.includes(name) ? judged(share, { atMost }, chart) : share.toFixed(2);
    };
    rows[name][`${reply} reply`] = time(cpuMs);
    rows[name][`${reply}: of Octokit's (1/3)`] = shareOf("Octokit", 1 / 3);
    rows[name][`${reply}: of openapi-fetch's (1/2)`] = shareOf("openapi-fetch", 0.5);
  });
}
await provider.stop();
printTable("CPU for one call", Object.values(rows));
