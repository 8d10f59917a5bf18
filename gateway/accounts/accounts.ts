import { type Actor, checkName, originOf, requireManage, userFor } from "../access/actor.ts";
import { toolList } from "../access/permit.ts";
import { checkLimitsKept } from "../access/widening.ts";
import type { Core } from "../core.ts";
import { fault } from "../errors.ts";
import type { ChangeEvent } from "../journal/events.ts";
import { newId } from "../store/ids.ts";
import { type Page, type PageRequest, readPage } from "../store/pages.ts";
import {
  type AccountRow,
  type AccountStatus,
  type AuthConfigRow,
  type Db,
  listColumn,
  readList,
} from "../store/tables.ts";
import { getAuthConfig } from "./auth-configs.ts";
import { type AccountSecret, checkedSecret, secretColumns } from "./secret.ts";

/** With what its auth config adds. */
export type Account = AccountRow & { config_disabled: number };

export interface NewAccount {
  config: AuthConfigRow;
  userId: string | undefined;
  secret: AccountSecret;
  allowedTools?: string[] | undefined;
}

export interface AccountChanges {
  /** Replaces the whole secret, host included, so a new host never gets the old token. */
  secret?: AccountSecret | undefined;
  /** Null lifts the limit. */
  allowedTools?: string[] | null | undefined;
  disabled?: boolean | undefined;
}

export interface AccountQuery extends PageRequest {
  ids?: string[] | undefined;
  userIds?: string[] | undefined;
  toolkits?: string[] | undefined;
  authConfigIds?: string[] | undefined;
  statuses?: string[] | undefined;
}

/** Composio's clients know a disabled account by its status. */
export const shownStatus = (account: AccountRow): AccountStatus | "INACTIVE" =>
  account.disabled ? "INACTIVE" : account.status;

export function accountEvent(actor: Actor, what: string, id: string, details?: object): ChangeEvent {
  return { type: `account.${what}`, ...originOf(actor), subject: id, connectedAccountId: id, details };
}

/** With `isPending`, its user has yet to connect it, and the secret holds no more than a host. */
export function newAccountRow(core: Core, actor: Actor, wanted: NewAccount & { isPending?: boolean }): AccountRow {
  requireManage(actor);
  const { toolkit, scheme, id: configId } = wanted.config;
  const userId = userFor(actor, wanted.userId);
  if (userId === undefined) throw fault("bad_request", "A connected account needs a user_id.");
  const owner = {
    id: newId("ca"),
    project_id: actor.projectId,
    toolkit,
    user_id: checkName("A user's id", userId),
    scheme,
  };
  const allowedTools = wanted.allowedTools && toolList(core.catalog, toolkit, wanted.allowedTools);
  const now = Date.now();
  return {
    ...owner,
    auth_config_id: configId,
    ...secretColumns(core, owner, wanted.isPending ? wanted.secret : checkedSecret(core, owner, wanted.secret)),
    ...(wanted.isPending && { status: "INITIATED" }),
    disabled: 0,
    revision: 1,
    allowed_tools: listColumn(allowedTools),
    created_at: now,
    updated_at: now,
  };
}

/** The rows are of one auth config. Gives the events to record. */
export async function insertAccounts(trx: Db, actor: Actor, rows: AccountRow[]): Promise<ChangeEvent[]> {
  if (!rows[0]) return [];
  const config = await getAuthConfig(trx, actor, rows[0].auth_config_id);
  if (config.disabled) throw fault("account_disabled", `The auth config ${config.id} is disabled.`);
  await trx.insertInto("accounts").values(rows).execute();
  return rows.map(({ id, toolkit, user_id: userId, scheme, allowed_tools }) =>
    accountEvent(actor, "created", id, {
      toolkit,
      userId,
      scheme,
      authConfigId: config.id,
      allowedTools: readList(allowed_tools),
    }),
  );
}

export async function createAccount(core: Core, actor: Actor, wanted: NewAccount): Promise<Account> {
  const row = newAccountRow(core, actor, wanted);
  await core.journal.change(async (trx, record) => (await insertAccounts(trx, actor, [row])).forEach(record));
  return { ...row, config_disabled: 0 };
}

function visibleAccounts(db: Db, actor: Actor) {
  requireManage(actor);
  const { userId, toolkits } = actor.rights;
  const query = db
    .selectFrom("accounts")
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom("auth_configs")
        .select("auth_configs.disabled")
        .whereRef("auth_configs.id", "=", "accounts.auth_config_id")
        .$asScalar()
        .$notNull()
        .as("config_disabled"),
    )
    .where((where) => where.and({ project_id: actor.projectId, user_id: userId }));
  return toolkits ? query.where("toolkit", "in", toolkits) : query;
}

export async function getAccount(db: Db, actor: Actor, id: string): Promise<Account> {
  const account = await visibleAccounts(db, actor)
    .where("id", "=", checkName("An account's id", id))
    .executeTakeFirst();
  if (account) return account;
  throw fault("account_not_found", `There is no connected account "${id}".`);
}

export function listAccounts({ db }: Core, actor: Actor, filter: AccountQuery): Promise<Page<Account>> {
  const { ids, userIds, toolkits, authConfigIds, statuses } = filter;
  let query = visibleAccounts(db, actor);
  const lists = [
    ["id", ids],
    ["user_id", userIds],
    ["toolkit", toolkits],
    ["auth_config_id", authConfigIds],
  ] as const;
  for (const [column, list] of lists) if (list) query = query.where(column, "in", list);
  if (statuses) {
    query = query.where(({ eb }) => {
      const enabled = eb("status", "in", statuses as AccountStatus[]).and("disabled", "=", 0);
      return statuses.includes("INACTIVE") ? eb.or([enabled, eb("disabled", "=", 1)]) : enabled;
    });
  }
  return readPage(query, filter);
}

export function updateAccount(core: Core, actor: Actor, id: string, changes: AccountChanges): Promise<Account> {
  const { secret, disabled } = changes;
  return core.journal.change(async (trx, record) => {
    const account = await getAccount(trx, actor, id);
    const allowedTools = changes.allowedTools && toolList(core.catalog, account.toolkit, changes.allowedTools);
    const columns: Partial<AccountRow> = { updated_at: Date.now() };
    if (disabled !== undefined) columns.disabled = disabled ? 1 : 0;
    if (allowedTools !== undefined) columns.allowed_tools = listColumn(allowedTools);
    checkLimitsKept(core.catalog, actor, { before: account, changed: columns });
    if (secret) {
      const fresh = secretColumns(core, account, checkedSecret(core, account, secret));
      Object.assign(columns, { ...fresh, revision: account.revision + 1 });
    }
    await trx.updateTable("accounts").set(columns).where("id", "=", id).execute();
    record(accountEvent(actor, "updated", id, { disabled, allowedTools, secret: secret && "changed" }));
    return { ...account, ...columns };
  });
}

export function deleteAccount({ journal }: Core, actor: Actor, id: string): Promise<void> {
  return journal.change(async (trx, record) => {
    const { toolkit, user_id } = await getAccount(trx, actor, id);
    await trx.deleteFrom("accounts").where("id", "=", id).execute();
    record(accountEvent(actor, "deleted", id, { toolkit, userId: user_id }));
  });
}
