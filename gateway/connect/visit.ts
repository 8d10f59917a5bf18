import { type Actor, operator } from "../access/actor.ts";
import { type Account, accountEvent, getAccount } from "../accounts/accounts.ts";
import { type AccountSecret, checkedSecret, openSecret, secretColumns } from "../accounts/secret.ts";
import type { Core } from "../core.ts";
import { onConfigHost, type Setup, setupOf } from "../oauth/setup.ts";
import type { Db } from "../store/tables.ts";
import type { Binding } from "../vault/vault.ts";
import type { LinkRow } from "./table.ts";

/** A link that can still be used, with what it is for. */
export interface Visit {
  link: LinkRow;
  actor: Actor;
  account: Account;
  projectName: string;
  setup: Setup;
  /** The account's host, as far as it is set. */
  known: AccountSecret;
}

const EXPIRED_AT_ONCE = 500;

export async function openVisit(core: Core, linkId: string): Promise<Visit | undefined> {
  const found = await core.db
    .selectFrom("connect_links")
    .innerJoin("accounts", "accounts.id", "connect_links.account_id")
    .innerJoin("projects", "projects.id", "accounts.project_id")
    .selectAll("connect_links")
    .select(["accounts.project_id", "projects.name"])
    .where("connect_links.id", "=", linkId)
    .executeTakeFirst();
  if (!found || found.used || found.expires_at <= Date.now()) return undefined;
  const { project_id, name: projectName, ...link } = found;
  const actor = operator(project_id, "link");
  const account = await getAccount(core.db, actor, link.account_id);
  if (account.disabled || account.config_disabled) return undefined;
  const [setup, { baseUrl, variables }] = await Promise.all([setupOf(core, account), openSecret(core, account)]);
  // The auth config's host may have changed while the account was waiting.
  return { link, actor, account, projectName, setup, known: onConfigHost(setup, { baseUrl, variables }) };
}

/** For what a browser carries between two steps. It opens for this link only, and only while the host stays the same. */
export const visitBinding = (what: "flow" | "choice", { link, known }: Visit): Binding => [
  what,
  link.id,
  JSON.stringify(known),
];

/** Of any number of requests, in any number of processes, one gets true. */
export async function claimLink({ db }: Core, { link }: Visit): Promise<boolean> {
  const claim = db.updateTable("connect_links").set({ used: 1 });
  return Boolean((await claim.where((where) => where.and({ id: link.id, used: 0 })).executeTakeFirst()).numUpdatedRows);
}

/** For a user who has yet to choose, and who may as well open the link again. */
export async function unclaimLink({ db }: Core, { link }: Visit): Promise<void> {
  await db.updateTable("connect_links").set({ used: 0 }).where("id", "=", link.id).execute();
}

/** False if the link has meanwhile been used or replaced, or its account deleted. */
export function completeLink(core: Core, { link, actor, account }: Visit, secret: AccountSecret): Promise<boolean> {
  const columns = secretColumns(core, account, checkedSecret(core, account, secret));
  return core.journal.change(async (trx, record) => {
    const { numDeletedRows } = await trx.deleteFrom("connect_links").where("id", "=", link.id).executeTakeFirst();
    if (!numDeletedRows) return false;
    await trx
      .updateTable("accounts")
      .set((eb) => ({ ...columns, revision: eb("revision", "+", 1), updated_at: Date.now() }))
      .where("id", "=", account.id)
      .execute();
    record(accountEvent(actor, "connected", account.id, { userId: account.user_id, scopes: secret.grant?.scopes }));
    return true;
  });
}

/** An account that was connected before keeps its state. */
async function endLink(
  trx: Db,
  { id, account_id }: Pick<LinkRow, "id" | "account_id">,
  reason: string,
): Promise<boolean> {
  const { numDeletedRows } = await trx.deleteFrom("connect_links").where("id", "=", id).executeTakeFirst();
  if (!numDeletedRows) return false;
  const failed = trx.updateTable("accounts").set({ status: "FAILED", status_reason: reason, updated_at: Date.now() });
  await failed.where((where) => where.and({ id: account_id, status: "INITIATED" })).execute();
  return true;
}

export function failLink({ journal }: Core, { link, actor }: Visit, reason: string): Promise<void> {
  return journal.change(async (trx, record) => {
    if (await endLink(trx, link, reason)) record(accountEvent(actor, "link_failed", link.account_id, { reason }));
  });
}

export async function expireLinks({ db, journal, settings }: Core): Promise<void> {
  const now = Date.now();
  const expired = await db
    .selectFrom("connect_links")
    .innerJoin("accounts", "accounts.id", "connect_links.account_id")
    .select(["connect_links.id", "account_id", "project_id"])
    .where("expires_at", "<=", now)
    // One that is in use is left until its code has been exchanged.
    .where(({ eb }) => eb("used", "=", 0).or("expires_at", "<=", now - 2 * settings.tokenTimeoutMs))
    .limit(EXPIRED_AT_ONCE)
    .execute();
  if (expired.length === 0) return;
  const reason = "Its link expired before the account was connected.";
  await journal.change(async (trx, record) => {
    for (const link of expired) {
      if (await endLink(trx, link, reason))
        record(accountEvent(operator(link.project_id, "gateway"), "link_failed", link.account_id, { reason }));
    }
  });
}
