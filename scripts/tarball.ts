// `npm run tarball` writes toolpin-VERSION.tgz, the file to install or to publish.
import { execSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stagePackage } from "./stage-package.ts";

const packageDir = mkdtempSync(join(tmpdir(), "toolpin-package-"));
try {
  stagePackage(packageDir);
  const name = execSync("npm pack --silent", { cwd: packageDir, encoding: "utf8" }).trim();
  copyFileSync(join(packageDir, name), name);
  console.log(name);
} finally {
  rmSync(packageDir, { recursive: true, force: true });
}
