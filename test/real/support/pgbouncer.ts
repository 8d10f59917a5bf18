import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort } from "./gitea.ts";

/** PgBouncer in transaction mode, with its default settings, until the test ends. It gives the URL of `database` through it. */
export async function throughPgBouncer({ folder }, database) {
  const url = new URL(database);
  const port = await freePort();
  writeFileSync(join(folder, "users.txt"), '"postgres" ""\n');
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
`;
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  const asOwner = process.getuid() === 0 ? ["--user", "postgres"] : [];
  const pooler = spawn(process.env.PGBOUNCER_BIN ?? "/usr/sbin/pgbouncer", [...asOwner, "pgbouncer.ini"], {
    cwd: folder,
  });
  await once(pooler, "spawn");
  onTestFinished(() => void pooler.kill("SIGKILL"));

  let log = "";
  await new Promise((resolve, reject) => {
    pooler.stderr.on("data", (chunk) => {
      log += chunk;
      if (log.includes("process up")) resolve();
    });
    pooler.on("exit", () => reject(new Error(log)));
  });
  url.port = port;
  return url.href;
}
