import { createHash, type Hash } from "node:crypto";
import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { packageDir } from "./files.ts";

export function pathsUnder(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.sort().map((path) => join(folder, path));
}

const piece = Buffer.allocUnsafe(2 ** 16);

/** In pieces, since reading megabytes into fresh memory takes longer than hashing them. */
function addFile(hash: Hash, path: string): void {
  const file = openSync(path, "r");
  try {
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece)) hash.update(piece.subarray(0, size));
  } finally {
    closeSync(file);
  }
}

/** Moves with `settings`, with the name and bytes of each file among `paths`, and with each install of toolpin. */
export function fingerprint(settings: unknown, paths: string[]): string {
  // Two installs from git can share a version number, so the time at which this file was put in place counts too.
  const hash = createHash("sha256").update(JSON.stringify([statSync(import.meta.filename).ctimeMs, settings]));
  for (const path of [join(packageDir, "package.json"), ...paths]) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) addFile(hash.update(`\0${path}\0${stats.size}\0`), path);
  }
  return hash.digest("hex");
}
