import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inject } from "vitest";
import { repoRoot, tempFolder } from "../../support/folders.ts";
import { runProgram } from "../../support/user-project.ts";

/** Gives stdout, and throws with all the output on a failure. */
export async function succeed(cwd, program, args, env) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd, env });
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} gave ${code}:\n${stdout}\n${stderr}`);
  return stdout;
}

export const npmInstall = (cwd, ...specs) =>
  succeed(cwd, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...specs]);

/** `name@version`, as the repository has it installed. */
export const asInstalled = (name) =>
  `${name}@${JSON.parse(readFileSync(join(repoRoot, "node_modules", name, "package.json"), "utf8")).version}`;

/** Today's source as a repository of its own, with nothing built. Gives its URL. */
export async function gitSnapshot() {
  const folder = tempFolder();
  const listed = await succeed(repoRoot, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of listed.split("\0")) {
    if (path && existsSync(join(repoRoot, path))) cpSync(join(repoRoot, path), join(folder, path));
  }
  const git = (...args) =>
    succeed(folder, "git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--no-verify", "--message", "Snapshot");
  return `git+${pathToFileURL(folder)}`;
}

/** This run's build, packed as `npm run tarball` packs it. */
export async function packTarball() {
  const folder = tempFolder();
  const name = await succeed(inject("packageDir"), "npm", ["pack", "--silent", "--pack-destination", folder]);
  return join(folder, name.trim());
}
