import type { BenchProject } from "./project.ts";
import { newIssue, TOKEN } from "./servers.ts";

export interface Calls {
  /** Source that defines `call()`, which gives the issue. It can use `url`, `token` and `input`. */
  client: string;
  url: string;
  replyBytes: number;
}

/** The client's CPU for one call, in a process of its own, once it is warm. */
export function cpuOfCall(project: BenchProject, { client, url, replyBytes }: Calls): { cpuMs: number } {
  const atOnce = replyBytes > 1_000_000 ? 2 : 32;
  project.write({
    "caller.js": `
      const [url, token, input] = ${JSON.stringify([url, TOKEN, newIssue(replyBytes)])};
      ${client}
      async function runFor(ms) {
        let calls = 0;
        const end = performance.now() + ms;
        await Promise.all(Array.from({ length: ${atOnce} }, async () => {
          for (; performance.now() < end; calls++) if ((await call()).number !== 7) throw new Error("Wrong reply");
        }));
        return calls;
      }
      await runFor(2000);
      const before = process.cpuUsage();
      const calls = await runFor(1500);
      const { user, system } = process.cpuUsage(before);
      console.log((user + system) / 1000 / calls);`,
  });
  return { cpuMs: Number(project.node(["caller.js"]).stdout) };
}
