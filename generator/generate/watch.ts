import { existsSync, type FSWatcher, lstatSync, watch } from "node:fs";
import { dirname, join } from "node:path";
import { findConfigFile } from "../release/project.ts";
import { emptyMemory } from "../spec/cache.ts";
import { folderEntries } from "../spec/files.ts";
import { toolkitPaths } from "../spec/fingerprint.ts";
import type { Memory } from "./emit-pins.ts";
import { type GenerateResult, generateAt } from "./generate.ts";

/** An editor saves a file in several steps. */
const SETTLE_MS = 15;
const WATCHED_IN_ROOT = /^(toolpin\.(ya?ml|lock)|specs)$/i;

export interface WatchOptions {
  signal?: AbortSignal;
  onResult(result: GenerateResult): void;
  onError(error: unknown): void;
}

/** The folders, and the links, since a folder's watcher does not see an edit to the file that a link leads to. */
function watchedPaths(configFile: string): string[] {
  const specsDir = join(dirname(configFile), "specs");
  const toolkits = folderEntries(specsDir).map(({ name }) => join(specsDir, name));
  const paths = [configFile, specsDir, ...toolkits, ...toolkits.flatMap(toolkitPaths)];
  return paths.filter((path) => existsSync(path) && lstatSync(path, { throwIfNoEntry: false })?.isFile() === false);
}

/** Generates now and after each change to the pins or the project's specs, until `signal` fires. */
export function watchProject(cwd: string, { onResult, onError, signal }: WatchOptions): void {
  // It is not read yet: a faulty one may be mended while we watch.
  const configFile = findConfigFile(cwd);
  const root = dirname(configFile);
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
    for (const path of watchedPaths(configFile)) watchers.push(watch(path, { signal }, schedule));
    for (const watcher of watchers) watcher.on("error", schedule);
  }

  async function runOnce(): Promise<void> {
    if (signal?.aborted) return;
    try {
      watchFolders();
      onResult(await generateAt(root, { memory }));
    } catch (error) {
      onError(error);
    }
  }

  schedule();
}
