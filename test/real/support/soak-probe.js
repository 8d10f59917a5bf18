// Preloaded into a gateway, which then adds a line on its memory to SOAK_FILE every SOAK_EVERY_MS.
import { appendFileSync, readdirSync, statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const mb = (bytes) => Math.round(bytes / 2 ** 10 / 102.4) / 10;

setInterval(() => {
  const rssMb = mb(process.memoryUsage.rss());
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  const sample = {
    at: Date.now(),
    rssMb,
    heapMb: mb(heapUsed),
    buffersMb: mb(external),
    handles: process.getActiveResourcesInfo().length,
    files: readdirSync("/dev/fd").length,
    walMb: mb(statSync(".toolpin/gateway.db-wal", { throwIfNoEntry: false })?.size ?? 0),
  };
  appendFileSync(process.env.SOAK_FILE, `${JSON.stringify(sample)}\n`);
}, Number(process.env.SOAK_EVERY_MS)).unref();
