// Kills gateways under load, then holds their journal against what the provider saw and the callers were told.
// Usage: npx tsx test/real/scripts/gateway-crash.ts [ROUNDS] [postgres]
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";
import { spawnGateway } from "../../support/gateway-process.ts";
import { gatewayFolder, withBuild } from "../support/gateway-folder.ts";

const CALLERS = 16;
const MAX_TRIES = 600;
/** Varied, and the same in every run. */
const spread = (number, most) => (number * 7919) % most;

async function countingProvider() {
  const seen = new Map();
  const server = createServer(async (incoming, response) => {
    const { title } = await json(incoming).catch(() => ({}));
    if (title === undefined) return;
    seen.set(title, (seen.get(title) ?? 0) + 1);
    await sleep(spread(seen.size, 20));
    response.writeHead(201, { "content-type": "application/json" }).end(JSON.stringify({ title }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { seen, server, url: `http://127.0.0.1:${server.address().port}` };
}

/** Sends keyed writes until it is stopped. One that gets no answer is sent again, to any replica, until it does. */
function startLoad(replicas, key) {
  const answers = new Map();
  const retries = [];
  let running = true;
  let count = 0;

  async function send(title, turn) {
    try {
      const { statusCode, body } = await request(
        `${replicas[turn % replicas.length].url}/api/v3.1/tools/execute/ACME_CREATE_TICKET`,
        {
          method: "POST",
          headers: { "x-api-key": key, "idempotency-key": title },
          body: JSON.stringify({ user_id: "ann", arguments: { title } }),
        },
      );
      const answer = await body.json();
      if (statusCode === 503) return false;
      answers.set(title, answer);
      return true;
    } catch {
      return false;
    }
  }
  async function insist(title, turn) {
    for (let tries = 1; tries < MAX_TRIES && !(await send(title, turn + tries)); tries++) await sleep(100);
  }
  async function caller() {
    while (running) {
      const turn = ++count;
      if (await send(`write ${turn}`, turn)) continue;
      retries.push(insist(`write ${turn}`, turn));
      await sleep(200);
    }
  }
  const callers = Array.from({ length: CALLERS }, caller);
  return {
    answers,
    async answered(more) {
      const [goal, deadline] = [answers.size + more, Date.now() + 60_000];
      while (answers.size < goal) {
        if (Date.now() > deadline) throw new Error("Service did not come back.");
        await sleep(5);
      }
    },
    async stop() {
      running = false;
      await Promise.all(callers);
      await Promise.all(retries);
      return { sent: count, retried: retries.length };
    },
  };
}

async function compare({ events, seen, answers }) {
  const [intents, outcomes] = [new Set(), new Set()];
  for await (const { type, argumentsHash, logId } of events) {
    if (type === "intent") intents.add(argumentsHash);
    if (type === "call") outcomes.add(logId);
  }
  const hashOf = (title) => createHash("sha256").update(JSON.stringify({ title })).digest("hex");
  const titles = (map, fits) => [...map].filter(([title, value]) => fits(value, title)).map(([title]) => title);
  return {
    writtenTwice: titles(seen, (times) => times > 1),
    withoutIntent: titles(seen, (_, title) => !intents.has(hashOf(title))),
    withoutOutcome: titles(answers, (answer) => !outcomes.has(answer.log_id ?? answer.error.request_id)),
    wronglyAnswered: titles(answers, (answer, title) =>
      answer.successful
        ? answer.data.title !== title || !seen.has(title)
        : answer.toolpin?.failure.outcome !== "unknown",
    ),
  };
}

/** Two replicas share the database. Each round kills one, and every third both. `disturb` runs in each round too. */
export async function crashRounds({ cli, rounds, env = {}, disturb }) {
  const provider = await countingProvider();
  const { cwd, toolpin, ...folder } = gatewayFolder({ cli, env, providerUrl: provider.url });
  const start = () => spawnGateway({ cli, cwd, env });

  const replicas = await Promise.all([start(), start()]);
  let load;
  try {
    const key = toolpin("key create --project p").trim();
    toolpin("account add --project p --toolkit acme --user ann", { input: "a-secret-token" });
    load = startLoad(replicas, key);
    for (let round = 1; round <= rounds; round++) {
      await load.answered(50 + spread(round, 200));
      const victims = round % 3 === 0 ? [0, 1] : [round % 2];
      await Promise.all([...victims.map((index) => replicas[index].stop("SIGKILL")), disturb?.(round)]);
      await Promise.all(victims.map(async (index) => (replicas[index] = await start())));
    }
    await load.answered(100);
    const { sent, retried } = await load.stop();

    const verdict = folder.verdict();
    const { answers } = load;
    const unknown = [...answers.values()].filter((answer) => !answer.successful).length;
    const faults = await compare({ events: folder.events(), seen: provider.seen, answers });
    return {
      rounds,
      sent,
      retried,
      unknown,
      entries: verdict.entries,
      valid: verdict.valid,
      unanswered: sent - answers.size,
      faults,
    };
  } finally {
    await Promise.all([load?.stop(), ...replicas.map((replica) => replica.stop("SIGKILL"))]);
    provider.server.close().closeAllConnections();
    folder.remove();
  }
}

if (process.argv[1] === import.meta.filename) {
  const rounds = Number(process.argv[2] ?? 100);
  const report = await withBuild(process.argv[3], ({ cli, env, postgres }) =>
    crashRounds({ cli, env, rounds, disturb: (round) => round % 2 === 0 && postgres?.restart() }),
  );
  console.log(report);
  if (!report.valid || report.unanswered > 0 || Object.values(report.faults).flat().length > 0) process.exitCode = 1;
}
