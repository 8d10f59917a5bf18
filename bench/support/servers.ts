import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { program, type RunOptions, type Usage } from "./measure.ts";

export interface Running {
  stdin: Writable;
  /** Throws if the process ends first. */
  nextLine(): Promise<string>;
  usage(): Promise<Usage>;
  stop(): Promise<unknown>;
}

export interface Server extends Running {
  url: string;
}

export const TOKEN = `ghp_${"k7".repeat(18)}`;
export const REPLY_BYTES = { "1 KB": 1000, "10 MB": 10_000_000 } as const;

/** Arguments for which programs/provider.js answers with so many bytes. */
export const newIssue = (replyBytes: number) => ({
  owner: "acme",
  repo: String(replyBytes),
  title: "It broke",
  body: "Steps to reproduce",
  labels: ["bug", "urgent"],
});

/** Starts `node ARGS`. Its log is written, to nowhere. */
export function startNode(args: string[], { cwd, env }: RunOptions = {}): Running {
  const child = spawn(process.execPath, ["--require", program("usage.cjs"), ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "ignore", "ipc"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit").then(() => process.off("exit", kill));
  const lines = createInterface(child.stdout as Readable)[Symbol.asyncIterator]();
  return {
    stdin: child.stdin as Writable,
    async nextLine() {
      const { done, value } = await lines.next();
      if (done) throw new Error(`node ${args.join(" ")} ended early`);
      return value;
    },
    async usage() {
      child.send("usage");
      return (await once(child, "message"))[0];
    },
    stop() {
      child.kill();
      return exited;
    },
  };
}

/** For a program whose first line is its address. */
export async function startServer(args: string[], options?: RunOptions): Promise<Server> {
  const running = startNode(args, options);
  return { ...running, url: await running.nextLine() };
}

export const startProvider = (): Promise<Server> => startServer([program("provider.js")]);
