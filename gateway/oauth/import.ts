import { ToolError } from "../../runtime/errors.ts";
import type { Wire } from "../../runtime/gateway-client/wire.ts";
import { type Actor, checkName } from "../access/actor.ts";
import { insertAccounts, newAccountRow } from "../accounts/accounts.ts";
import type { Core } from "../core.ts";
import { fault } from "../errors.ts";
import type { AccountRow } from "../store/tables.ts";
import { hasTokens, secretFromFields, signsUsersIn } from "./secrets.ts";
import { onConfigHost, partyOf, type Setup } from "./setup.ts";

export interface ImportEntry {
  /** Names it in a message. */
  place: string;
  account: Wire["ImportedAccount"];
}

/** Checks each account as its row is asked for, and stores none. */
export function* importedRows(
  core: Core,
  actor: Actor,
  { setup, entries }: { setup: Setup; entries: Iterable<ImportEntry> },
): Generator<AccountRow, void> {
  const { config } = setup;
  if (!signsUsersIn(setup)) {
    throw fault(
      "bad_request",
      `Tokens are imported into an auth config whose users sign in with OAuth, and ${config.id} is not one.`,
    );
  }
  const users = new Set<string>();
  for (const { place, account } of entries) {
    const { user_id, variables, ...fields } = account;
    try {
      const userId = checkName("A user's id", String(user_id));
      if (users.has(userId)) throw fault("bad_request", `The user "${userId}" is listed twice.`);
      users.add(userId);
      const secret = onConfigHost(setup, { ...secretFromFields(setup, fields), variables });
      if (!hasTokens(secret)) throw fault("bad_request", "It has no access_token and no refresh_token.");
      // Only the client that a refresh token was issued to can use it.
      if (secret.grant?.refreshToken) partyOf(core, setup, secret);
      yield newAccountRow(core, actor, { config, userId, secret });
    } catch (error) {
      if (error instanceof ToolError) error.message = `${place}: ${error.message}`;
      throw error;
    }
  }
}

/**
 * Stores rows of one auth config together. A user who has an account there keeps it: its token may
 * have been renewed since, so an import can be run again.
 */
export function storeImported({ journal }: Core, actor: Actor, rows: AccountRow[]): Promise<Wire["Imported"]["items"]> {
  return journal.change(async (trx, record) => {
    if (!rows[0]) return [];
    const found = await trx
      .selectFrom("accounts")
      .select(["user_id", "id", "auth_config_id", "status"])
      .where("project_id", "=", actor.projectId)
      .where(
        "user_id",
        "in",
        rows.map((row) => row.user_id),
      )
      .execute();
    const configId = rows[0].auth_config_id;
    const connected = found.filter(
      (row) => row.auth_config_id === configId && row.status !== "INITIATED" && row.status !== "FAILED",
    );
    const kept = new Map(connected.map((row) => [row.user_id, row.id]));
    (
      await insertAccounts(
        trx,
        actor,
        rows.filter((row) => !kept.has(row.user_id)),
      )
    ).forEach(record);
    return rows.map(({ user_id, id }) => ({ user_id, id: kept.get(user_id) ?? id, created: !kept.has(user_id) }));
  });
}
