// Preloaded into each measured process. A server is asked over IPC; a command tells on descriptor 3 as it ends.
const { readFileSync, writeSync } = require("node:fs");

function usage() {
  const { user, system } = process.cpuUsage();
  // Not `maxRSS`, which Linux starts at the size of the parent.
  const peakKb = /VmHWM:\s+(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1];
  return { cpuMs: (user + system) / 1000, peakMb: peakKb / 1024 };
}

if (process.channel) {
  process.on("message", () => process.send(usage()));
  process.channel.unref();
} else if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => writeSync(3, JSON.stringify(usage())));
}
