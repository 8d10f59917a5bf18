import { setFlagsFromString } from "node:v8";

/**
 * Fits V8 to a command that reads a whole API and ends within seconds. Call it once the command's modules are loaded,
 * since Node's own compiled code is not used after a flag has changed.
 */
export function tuneEngine({ youngHeap }: { youngHeap: "small" | "large" }): void {
  // Flags come and go, and only Node 20's engine has been measured.
  if (!process.versions.v8.startsWith("11.")) return;
  // Inlining keeps a second core busy for most of the run, which ends before that pays.
  setFlagsFromString("--no-turbo-inlining");
  // A large one saves time where most objects live on, as in parsing. For printing it is 30 MB and no quicker.
  setFlagsFromString(`--semi-space-growth-factor=${youngHeap === "large" ? 16 : 1}`);
}
