// What one would write without toolpin: one tool, on the official SDK, over Octokit. It validates nothing.
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { Octokit } from "@octokit/rest";

const octokit = new Octokit({ auth: process.env.TOOLPIN_GITHUB_TOKEN, baseUrl: process.env.TOOLPIN_GITHUB_BASE_URL });

serveStdio(() => {
  const server = new Server({ name: "octokit", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/call", async ({ params }) => {
    const { data } = await octokit.issues.create(params.arguments);
    return { content: [{ type: "text", text: JSON.stringify(data).slice(0, 20_000) }] };
  });
  return server;
});
