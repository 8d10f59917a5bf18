import { hash, randomBytes } from "node:crypto";
import { resolveBaseUrl } from "../../runtime/http/base-url.ts";
import { AUTHORIZATION_LIFETIME_MS } from "../../runtime/oauth/authorize.ts";
import { endpointUrl } from "../../runtime/oauth/endpoints.ts";
import type { Actor } from "../access/actor.ts";
import {
  type Account,
  accountEvent,
  getAccount,
  insertAccounts,
  type NewAccount,
  newAccountRow,
} from "../accounts/accounts.ts";
import { type AccountSecret, checkHost, openSecret } from "../accounts/secret.ts";
import type { Core } from "../core.ts";
import { fault } from "../errors.ts";
import { needsNoUser, signsUsersIn } from "../oauth/secrets.ts";
import { onConfigHost, openSetup, partyOf, type Setup, setupOf } from "../oauth/setup.ts";
import type { Db } from "../store/tables.ts";
import { awaitedVariable, openVariables } from "./fields.ts";
import { publicUrl } from "./public-url.ts";
import { checkedReturnUrl } from "./return-urls.ts";
import type { LinkRow } from "./table.ts";

export interface Link {
  account: Account;
  /** Whoever has it can connect the account, once. */
  token: string;
  url: string;
  expiresAt: number;
}

export interface LinkOptions {
  returnUrl?: string | undefined;
  /** Where there is nothing to ask, an OAuth link then leads straight to the provider. */
  skipsPage?: boolean | undefined;
}

export const linkIdOf = (token: string): string => hash("sha256", token, "base64url");

/** Throws unless the account's secret may go where it would. */
export function checkDestinations(core: Core, setup: Setup, account: AccountSecret): void {
  const { service, scheme } = setup;
  const { hosts } = core.catalog.toolkit(service.slug);
  checkHost(service, account);
  // Such a base URL is checked once it is whole, before the account is stored.
  if (!awaitedVariable(core, setup, account))
    hosts.check(resolveBaseUrl({ service, scheme, account, baseUrls: core.settings.baseUrls }));
  if (!signsUsersIn(setup)) return;
  const party = partyOf(core, setup, account);
  for (const endpoint of ["authorizeUrl", "tokenUrl"] as const) hosts.check(endpointUrl(party, endpoint));
}

/** What the app got wrong is refused here, to the app, and not later to its user. */
async function newLink(
  core: Core,
  account: Account,
  { setup, known, returnUrl, skipsPage }: LinkOptions & { setup: Setup; known: AccountSecret },
): Promise<{ row: LinkRow; link: Link }> {
  if (needsNoUser(setup) && setup.app.clientId) {
    const instead = "Create the account through the API: no user takes part.";
    throw fault(
      "bad_request",
      `The auth config ${setup.config.id} signs in with a key of its own, so it has no links. ${instead}`,
    );
  }
  const signsIn = signsUsersIn(setup);
  const hasAll = openVariables(core, setup, known).every((variable) => variable.default !== undefined);
  if (hasAll) checkDestinations(core, setup, known);
  else if (signsIn) partyOf(core, setup, known);

  const token = randomBytes(32).toString("base64url");
  const expiresAt = Date.now() + AUTHORIZATION_LIFETIME_MS;
  const row: LinkRow = {
    id: linkIdOf(token),
    account_id: account.id,
    return_url: returnUrl === undefined ? null : await checkedReturnUrl(core.db, account.project_id, returnUrl),
    shows_page: skipsPage && signsIn && hasAll ? 0 : 1,
    used: 0,
    expires_at: expiresAt,
  };
  return { row, link: { account, token, url: `${publicUrl(core)}/connect/${token}`, expiresAt } };
}

/** Makes an account that waits for its user. */
export async function linkNewAccount(
  core: Core,
  actor: Actor,
  {
    config,
    userId,
    allowedTools,
    host = {},
    ...options
  }: Omit<NewAccount, "secret"> & LinkOptions & { host?: AccountSecret | undefined },
): Promise<Link> {
  const setup = await openSetup(core, config);
  checkHost(setup.service, host);
  const known = onConfigHost(setup, { baseUrl: host.baseUrl, variables: host.variables });
  const account = newAccountRow(core, actor, { config, userId, allowedTools, secret: known, isPending: true });
  const { row, link } = await newLink(core, { ...account, config_disabled: 0 }, { ...options, setup, known });
  await core.journal.change(async (trx, record) => {
    (await insertAccounts(trx, actor, [account])).forEach(record);
    await trx.insertInto("connect_links").values(row).execute();
    record(accountEvent(actor, "link_made", account.id, { expiresAt: link.expiresAt }));
  });
  return link;
}

/** For connecting an account again, at the same host. It replaces any earlier link, and the account stays as it is meanwhile. */
export async function linkAccount(
  core: Core,
  actor: Actor,
  { id, ...options }: LinkOptions & { id: string },
): Promise<Link> {
  const account = await getAccount(core.db, actor, id);
  if (account.disabled || account.config_disabled)
    throw fault("account_disabled", `The connected account ${id}, or its auth config, is disabled.`);
  const [setup, secret] = await Promise.all([setupOf(core, account), openSecret(core, account)]);
  const { row, link } = await newLink(core, account, { ...options, setup, known: onConfigHost(setup, secret) });
  return core.journal.change(async (trx, record) => {
    const again = trx.updateTable("accounts").set({ status: "INITIATED", status_reason: null, updated_at: Date.now() });
    await again.where((where) => where.and({ id, status: "FAILED" })).execute();
    const current = await getAccount(trx, actor, id);
    await trx.deleteFrom("connect_links").where("account_id", "=", id).execute();
    await trx.insertInto("connect_links").values(row).execute();
    record(accountEvent(actor, "link_made", id, { expiresAt: link.expiresAt }));
    return { ...link, account: current };
  });
}

/** Whether its user can still connect it, or is just doing so. */
export async function hasLink(db: Db, accountId: string): Promise<boolean> {
  const live = db
    .selectFrom("connect_links")
    .select("id")
    .where("account_id", "=", accountId)
    .where("expires_at", ">", Date.now());
  return (await live.executeTakeFirst()) !== undefined;
}
