import { type FSWatcher, statSync, watch } from "node:fs";
import { join } from "node:path";
import { configFileIn, findProject, findProjectRoot } from "../release/project.ts";
import { emptyMemory } from "../spec/cache.ts";
import { pathsUnder } from "../spec/fingerprint.ts";
import type { Memory } from "./emit-pins.ts";
import { type GenerateResult, generate } from "./generate.ts";

/** An editor saves a file in several steps. */
const SETTLE_MS = 15;
const WATCHED_IN_ROOT = /^(toolpin\.(ya?ml|lock)|specs)$/i;

export interface WatchOptions {
  signal?: AbortSignal;
  onResult(result: GenerateResult): void;
  onError(error: unknown): void;
}

function foldersUnder(folder: string): string[] {
  return [folder, ...pathsUnder(folder)].filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

/** Generates now and after each change to the pins or the project's specs, until `signal` fires. */
export function watchProject(cwd: string, { onResult, onError, signal }: WatchOptions): void {
  const root = findProjectRoot(cwd);
  // A faulty toolpin.yaml may be mended while we watch. With none, there is no telling which folder to watch.
  if (!configFileIn(root)) findProject(cwd);
  const memory: Memory = emptyMemory();
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(runOnce);
    }, SETTLE_MS);
  }

  /** Each folder by itself: on Linux, a recursive watcher loses a file that an editor has replaced by renaming. */
  function watchFolders(): void {
    const earlier = watchers;
    watchers = [watch(root, { signal }, (_event, name) => WATCHED_IN_ROOT.test(name ?? "") && schedule())];
    for (const watcher of earlier) watcher.close();
    for (const folder of foldersUnder(join(root, "specs"))) watchers.push(watch(folder, { signal }, schedule));
    for (const watcher of watchers) watcher.on("error", schedule);
  }

  async function runOnce(): Promise<void> {
    if (signal?.aborted) return;
    try {
      watchFolders();
      onResult(await generate(findProject(root), { memory }));
    } catch (error) {
      onError(error);
    }
  }

  schedule();
}
