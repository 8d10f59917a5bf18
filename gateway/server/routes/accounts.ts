import type { FastifyInstance } from "fastify";
import type { Wire } from "../../../runtime/gateway-client/wire.ts";
import { connectionCredential } from "../../../runtime/tools/call-credential.ts";
import type { Actor } from "../../access/actor.ts";
import {
  type Account,
  createAccount,
  getAccount,
  listAccounts,
  shownStatus,
  updateAccount,
} from "../../accounts/accounts.ts";
import { defaultAuthConfig, getAuthConfig } from "../../accounts/auth-configs.ts";
import { storedMode } from "../../accounts/schemes.ts";
import { type AccountSecret, schemeFor } from "../../accounts/secret.ts";
import { hasLink, type Link, linkAccount, linkNewAccount } from "../../connect/links.ts";
import { refreshAccount } from "../../connect/refresh.ts";
import type { Core } from "../../core.ts";
import { fault } from "../../errors.ts";
import { hostOf } from "../../oauth/config-fields.ts";
import { importedRows, storeImported } from "../../oauth/import.ts";
import { removeAccount } from "../../oauth/revoke.ts";
import { completedSecret, hasTokens, replacementSecret, secretFromFields, signsUsersIn } from "../../oauth/secrets.ts";
import { openSetup, type Setup, setupOf } from "../../oauth/setup.ts";
import { type AuthConfigRow, readList } from "../../store/tables.ts";
import { STORED_PAGES, wirePage } from "../query.ts";
import { route } from "../route.ts";

type Connection = Pick<Wire["NewAccount"]["connection"], "state" | "credential">;

const IMPORT_BODY_LIMIT = 8 * 2 ** 20;

export function accountRoutes(app: FastifyInstance, core: Core): void {
  route(app, "createAccount", async ({ actor, body }) => {
    const { connection } = body;
    const setup = await openSetup(core, await configFor(core, actor, body));
    const given = readSecret(setup, connection);
    const wanted = {
      config: setup.config,
      userId: connection.user_id,
      allowedTools: connection.allowed_tools ?? undefined,
    };
    const asksForKey =
      body.auth_config &&
      !connection.state &&
      !connection.credential &&
      !["none", "oauth2"].includes(setup.scheme.type);
    if (asksForKey || (signsUsersIn(setup) && !hasTokens(given))) {
      const link = await linkNewAccount(core, actor, {
        ...wanted,
        host: given,
        returnUrl: connection.callback_url,
        skipsPage: true,
      });
      return progressOf(core, link.account, link.url);
    }
    const secret = await completedSecret(core, actor, { setup, given });
    return progressOf(core, await createAccount(core, actor, { ...wanted, secret }));
  });

  route(app, "createLink", async ({ actor, body }) => {
    const { account, url, token, expiresAt } = await linkFor(core, actor, body);
    return {
      connected_account_id: account.id,
      redirect_url: url,
      link_token: token,
      expires_at: new Date(expiresAt).toISOString(),
    };
  });

  route(
    app,
    "importAccounts",
    async ({ actor, body: { auth_config_id, accounts } }) => {
      const setup = await openSetup(core, await getAuthConfig(core.db, actor, auth_config_id));
      const entries = accounts.map((account, index) => ({ account, place: `accounts[${index}]` }));
      const rows = [...importedRows(core, actor, { setup, entries })];
      return { items: await storeImported(core, actor, rows) };
    },
    { bodyLimit: IMPORT_BODY_LIMIT },
  );

  route(app, "listAccounts", async ({ actor, query }) => {
    const paging = query.paging(STORED_PAGES);
    query.requireExact("user_id", "user_ids");
    const user = query.text("user_id");
    const page = await listAccounts(core, actor, {
      ...paging,
      ids: query.list("connected_account_ids"),
      userIds: user === undefined ? query.list("user_ids") : [user],
      toolkits: query.list("toolkit_slugs")?.map((slug) => slug.toLowerCase()),
      authConfigIds: query.list("auth_config_ids"),
      statuses: query.list("statuses"),
    });
    return wirePage({ ...page, items: page.items.map((account) => describe(core, account)) }, paging);
  });

  route(app, "getAccount", async ({ actor, params }) => {
    const account = await getAccount(core.db, actor, params.id);
    return describe(
      core,
      account.status === "EXPIRED" && (await hasLink(core.db, account.id)) ? awaited(account) : account,
    );
  });

  route(app, "updateAccount", async ({ actor, params: { id }, body: { connection, allowed_tools } }) => {
    const secret = connection && (await newSecretOf(core, actor, id, connection));
    return describe(core, await updateAccount(core, actor, id, { secret, allowedTools: allowed_tools }));
  });

  route(app, "switchAccount", async ({ actor, params, body }) => {
    await updateAccount(core, actor, params.id, { disabled: !body.enabled });
    return { success: true };
  });

  route(app, "refreshAccount", async ({ actor, params: { id }, query, body }) => {
    const returnUrl = query.text("redirect_url") ?? body.redirect_url ?? body.body_redirect_url;
    const { account, url } = await refreshAccount(core, actor, { id, returnUrl });
    return progressOf(core, account.status === "EXPIRED" ? awaited(account) : account, url);
  });

  route(app, "deleteAccount", async ({ actor, params, query }) => {
    const revoke = query.text("revoke_on_delete") === undefined || query.flag("revoke_on_delete");
    return { success: true, ...(await removeAccount(core, actor, params.id, { revoke })) };
  });
}

/** Composio's clients stop waiting at `EXPIRED`, so an account whose user has a link to reconnect it is shown as under way. */
const awaited = (account: Account): Account => ({ ...account, status: "INITIATED" });

async function linkFor(core: Core, actor: Actor, body: Wire["NewLink"]): Promise<Link> {
  const { connected_account_id: id, auth_config_id, user_id: userId, callback_url: returnUrl } = body;
  if (id !== undefined && auth_config_id === undefined && userId === undefined)
    return linkAccount(core, actor, { id, returnUrl });
  if (id !== undefined || auth_config_id === undefined) {
    throw fault("bad_request", "Name either the auth_config_id and user_id, or the connected_account_id.");
  }
  const config = await getAuthConfig(core.db, actor, auth_config_id);
  const host = hostOf(core.catalog.toolkit(config.toolkit).pin.info, body.connection_data ?? {});
  return linkNewAccount(core, actor, {
    config,
    userId,
    returnUrl,
    host,
    allowedTools: body.allowed_tools ?? undefined,
  });
}

function configFor(
  core: Core,
  actor: Actor,
  { auth_config, toolkit, connection }: Wire["NewAccount"],
): Promise<AuthConfigRow> {
  if (auth_config) return getAuthConfig(core.db, actor, auth_config.id);
  if (!toolkit) throw fault("bad_request", "Name the auth_config, or the toolkit.");
  const { info } = core.catalog.toolkit(toolkit.slug).pin;
  const scheme = connection.state?.authScheme ?? schemeFor(info, connection.credential ?? {});
  return defaultAuthConfig(core, actor, { toolkit: info.slug, scheme });
}

async function newSecretOf(core: Core, actor: Actor, id: string, connection: Connection): Promise<AccountSecret> {
  const account = await getAccount(core.db, actor, id);
  const setup = await setupOf(core, account);
  return replacementSecret(core, actor, { setup, account, given: readSecret(setup, connection) });
}

function readSecret(setup: Setup, { state, credential }: Connection): AccountSecret {
  if (credential || !state) return credential ?? {};
  if (setup.scheme.type !== "oauth2")
    return { ...connectionCredential(setup.service, state), ...hostOf(setup.service, state.val) };
  if (/OAUTH2|SERVICE_ACCOUNT/.test(state.authScheme)) return secretFromFields(setup, state.val);
  throw fault(
    "bad_request",
    `The auth config ${setup.config.id} is for OAuth, so the state's authScheme must be OAUTH2.`,
  );
}

function progressOf(core: Core, account: Account, redirectUrl: string | null = null): Wire["AccountProgress"] {
  const status = shownStatus(account);
  const val = { status, redirectUrl: redirectUrl ?? undefined };
  const connectionData = { authScheme: storedMode(core.catalog, account) ?? "NO_AUTH", val };
  return { id: account.id, status, redirect_url: redirectUrl, redirect_uri: redirectUrl, connectionData };
}

function describe(core: Core, account: Account): Wire["Account"] {
  return {
    id: account.id,
    user_id: account.user_id,
    status: shownStatus(account),
    status_reason: account.status_reason,
    is_disabled: account.disabled === 1,
    toolkit: { slug: account.toolkit },
    auth_config: {
      id: account.auth_config_id,
      auth_scheme: storedMode(core.catalog, account),
      is_composio_managed: false,
      is_disabled: account.config_disabled === 1,
    },
    scopes: readList(account.scopes) ?? null,
    allowed_tools: readList(account.allowed_tools) ?? null,
    data: {},
    created_at: new Date(account.created_at).toISOString(),
    updated_at: new Date(account.updated_at).toISOString(),
  };
}
