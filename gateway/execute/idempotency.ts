import { setTimeout as sleep } from "node:timers/promises";
import { fault } from "../errors.ts";
import type { Alongside, GroupWork } from "../journal/writer.ts";
import type { Store } from "../store/store.ts";
import type { Binding, Vault } from "../vault/vault.ts";
import { answerText, type CallResult } from "./answer.ts";
import { type Claim, deleteSomeExpired, keepAlive, type Settled, settleClaims, takeClaims } from "./claims.ts";

export const KEPT_FOR_MS: number = 24 * 3_600_000;
/** Composio's clients give up on a request after three tries of a minute each. */
export const MARKED_REPEAT_MS: number = 5 * 60_000;

const HEARTBEAT_MS = 1000;
/** A call that misses heartbeats for this long is taken to have died. A wrong guess only answers "unknown" too soon. */
const ALIVE_MS = 5000;
const MAX_POLL_MS = 200;

const bindingOf = (id: string, logId: string): Binding => ["answer", logId, id];

/**
 * Lets a write happen once for each key. A claim commits with the journal's intent, and its answer with the outcome.
 * Claims change only in exclusive transactions: two statements that each lock several could deadlock in PostgreSQL.
 */
export class Idempotency {
  readonly #store: Store;
  readonly #vault: Vault;
  readonly #held = new Set<Claim>();
  readonly #heartbeat: NodeJS.Timeout;
  #isBeating = false;

  constructor(store: Store, vault: Vault) {
    this.#store = store;
    this.#vault = vault;
    this.#heartbeat = setInterval(() => this.#beat().catch(() => {}), HEARTBEAT_MS).unref();
  }

  /** Goes with an intent, which is then written only if this call is the one to make the write. `release` must follow. */
  readonly claim: GroupWork<Claim> = async (trx, claims) => {
    const lost = await takeClaims(trx, claims, Date.now() + ALIVE_MS);
    for (const claim of claims) if (!lost.includes(claim)) this.#held.add(claim);
    return lost;
  };

  holds(claim: Claim): boolean {
    return this.#held.has(claim);
  }

  /** Goes with the outcome. A call that the provider never took up leaves its key free for another try. */
  settlement(claim: Claim, result: CallResult): Alongside<Settled> {
    const { error } = result;
    const isFree = error?.outcome === "not_sent" || (error?.code === "rate_limited" && error.outcome === "failed");
    if (isFree) return { work: settleClaims, input: { claim, sealAnswer: undefined } };
    const text = answerText(result, { withFacts: true });
    const sealAnswer = (): string => this.#vault.seal(text, bindingOf(claim.id, claim.logId));
    return { work: settleClaims, input: { claim, sealAnswer }, bytes: text.length };
  }

  release(claim: Claim): void {
    this.#held.delete(claim);
  }

  /** Waits for the call that holds the key, and gives the text of its answer; or nothing, if it let the key go. */
  async awaitFirst(claim: Claim, deadline: number): Promise<string | undefined> {
    const first = this.#store.db.selectFrom("idempotency").selectAll().where("id", "=", claim.id).limit(1);
    for (let pause = 5; ; pause = Math.min(pause * 2, MAX_POLL_MS)) {
      const row = await first.executeTakeFirst();
      if (!row || row.expires_at <= Date.now()) return undefined;
      if (row.request_hash !== claim.requestHash) {
        throw fault(
          "idempotency_key_reused",
          "This Idempotency-Key was used for another request. Use a new key for each write.",
        );
      }
      if (row.answer !== null) return this.#vault.open(row.answer, bindingOf(row.id, row.log_id));
      const unknown = { outcome: "unknown" } as const;
      if (row.alive_until < Date.now()) {
        const message = `Outcome unknown: the gateway stopped during the first try of this write (${row.log_id}), and will not send it again. Check with the provider.`;
        throw fault("outcome_unknown", message, unknown);
      }
      if (performance.now() + pause > deadline) {
        const message = `The first try of this write (${row.log_id}) is still under way. Ask again with the same key.`;
        throw fault("still_running", message, unknown);
      }
      await sleep(pause);
    }
  }

  /** In small steps, so that calls do not wait behind it. */
  async removeExpired(): Promise<void> {
    while ((await this.#store.exclusive(deleteSomeExpired)) > 0n) await sleep(1);
  }

  close(): void {
    clearInterval(this.#heartbeat);
  }

  async #beat(): Promise<void> {
    if (this.#isBeating || this.#held.size === 0) return;
    this.#isBeating = true;
    try {
      await this.#store.exclusive((trx) => keepAlive(trx, [...this.#held], Date.now() + ALIVE_MS));
    } finally {
      this.#isBeating = false;
    }
  }
}
