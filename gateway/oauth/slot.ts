import { setTimeout as sleep } from "node:timers/promises";
import type { StoredTokens, TokenSlot } from "../../runtime/oauth/keeper.ts";
import { operator } from "../access/actor.ts";
import { accountEvent } from "../accounts/accounts.ts";
import { type AccountSecret, openSecret, secretColumns, withTokens } from "../accounts/secret.ts";
import type { Core } from "../core.ts";
import { fault } from "../errors.ts";
import type { ChangeEvent } from "../journal/events.ts";
import { withLease } from "../store/leases.ts";
import type { AccountRow } from "../store/tables.ts";
import { heldTokens, hold, release } from "./held-tokens.ts";
import { partyOf, setupOf } from "./setup.ts";

export type StoredGrant = StoredTokens & { secret: AccountSecret };
type Account = Omit<AccountRow, "created_at" | "updated_at">;

const LEASE_MS = 10_000;

const rowOf = ({ db }: Core, id: string): Promise<AccountRow | undefined> =>
  db.selectFrom("accounts").selectAll().where("id", "=", id).executeTakeFirst();

const eventOf = ({ id, project_id }: Account, what: string, details?: object): ChangeEvent =>
  accountEvent(operator(project_id, "gateway"), what, id, details);

export async function openGrant(core: Core, account: Account): Promise<StoredGrant> {
  const { revision, status, status_reason } = account;
  const secret = await openSecret(core, account);
  const reconnect = status === "ACTIVE" ? undefined : (status_reason ?? `it is ${status}`);
  return { ...secret.grant, accessToken: secret.token, revision, reconnect, secret };
}

async function whenFree<T>({ db, settings }: Core, id: string, work: () => Promise<T>): Promise<T> {
  const giveUpAt = Date.now() + settings.tokenTimeoutMs + 2 * LEASE_MS;
  for (let delayMs = 10; Date.now() < giveUpAt; delayMs = Math.min(delayMs * 1.5, 200)) {
    const done = await withLease(db, { name: `tokens of ${id}`, ttlMs: LEASE_MS }, work);
    if (done) return done.value;
    await sleep(delayMs);
  }
  throw fault("unavailable", `Another gateway process is still renewing the token of ${id}. Try again.`);
}

function saveGrant(core: Core, account: Account, next: StoredGrant, expectedRevision: number): Promise<boolean> {
  const { id } = account;
  const { reconnect: reason, revision, expiresAt, scopes } = next;
  const columns =
    reason === undefined
      ? secretColumns(core, account, withTokens(next.secret, next))
      : ({ status: "EXPIRED", status_reason: reason } as const);
  const [what, details] = reason === undefined ? ["refreshed", { expiresAt, scopes }] : ["expired", { reason }];
  return core.journal.change(async (trx, record) => {
    const { numUpdatedRows } = await trx
      .updateTable("accounts")
      .set({ ...columns, revision, updated_at: Date.now() })
      .where((where) => where.and({ id, revision: expectedRevision }))
      .executeTakeFirst();
    if (numUpdatedRows) record(eventOf(account, what, details));
    return Boolean(numUpdatedRows);
  });
}

/** Stores the tokens that a process on this machine got and could not store, as when it died in a database outage. */
export async function storeHeld(core: Core, accountId?: string): Promise<void> {
  for await (const held of heldTokens<StoredGrant>(core, accountId)) {
    const account = await rowOf(core, held.accountId);
    if (account) await saveGrant(core, account, held.grant, held.grant.revision - 1);
    await release(core, held);
  }
}

/** An account's row, as the place where its tokens are kept. */
export function slotOf(core: Core, account: Account): TokenSlot<StoredGrant> {
  const { id } = account;
  return {
    id,
    async load() {
      const row = await rowOf(core, id);
      return row && openGrant(core, row);
    },
    requireWritable: () => core.journal.append(eventOf(account, "refresh_begun")),
    async save(next, expectedRevision) {
      // Before the database is tried, which may take half a minute to fail.
      const held = next.refreshToken && next.reconnect === undefined && { accountId: id, grant: next };
      if (held) await hold(core, held);
      const isSaved = await saveGrant(core, account, next, expectedRevision);
      if (held) await release(core, held);
      return isSaved;
    },
    lock: (work) => core.track(whenFree(core, id, () => storeHeld(core, id).then(work))),
    party: async ({ secret }) => partyOf(core, await setupOf(core, account), secret),
  };
}
