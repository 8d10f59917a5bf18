import type { AddressInfo } from "node:net";
import type { FastifyInstance, FastifyReply } from "fastify";
import { ToolError } from "../../runtime/errors.ts";
import {
  beginAuthorization,
  finishAuthorization,
  type PendingAuthorization,
  withExtraScopes,
} from "../../runtime/oauth/authorize.ts";
import { lookUpVariable } from "../../runtime/oauth/variable-lookup.ts";
import { type AccountSecret, withTokens } from "../accounts/secret.ts";
import type { Core } from "../core.ts";
import { asToolError, faultOf, httpStatusOf } from "../errors.ts";
import { scopesToAsk } from "../oauth/scopes.ts";
import { completedSecret, signsUsersIn } from "../oauth/secrets.ts";
import { partyOf } from "../oauth/setup.ts";
import { serveAssets } from "../pages/assets.ts";
import { type Cookie, readCookie, setCookie } from "../pages/cookies.ts";
import { formOf, readFormBodies } from "../pages/forms.ts";
import { sendPage, sendRedirect } from "../pages/page.ts";
import { fromServerError } from "../server/replies.ts";
import { chosenSecret, sealChoice, withVariables } from "./choice.ts";
import { inputsFor, readForm } from "./fields.ts";
import { checkDestinations, linkIdOf } from "./links.ts";
import { callbackUrl, publicUrl } from "./public-url.ts";
import { CONNECT_STYLES } from "./styles.ts";
import {
  choicePage,
  connectedPage,
  deadLinkPage,
  failedPage,
  otherBrowserPage,
  type Question,
  questionPage,
  troublePage,
} from "./views.ts";
import { claimLink, completeLink, failLink, openVisit, unclaimLink, type Visit, visitBinding } from "./visit.ts";

/**
 * A sign-in under way. It is sealed into a cookie, so that only the browser that began it can finish it, and a chat
 * program that previews the link disturbs nothing.
 */
interface Flow {
  pending: PendingAuthorization;
  host: AccountSecret;
}

const flowCookie = (core: Core, { link }: Visit): Cookie => ({
  name: `toolpin-flow-${link.id.slice(0, 12)}`,
  secure: publicUrl(core).startsWith("https:"),
  sameSite: "lax",
});

const sendDeadLink = (reply: FastifyReply): FastifyReply => sendPage(reply.code(410), deadLinkPage());

/** By text that begins with a link's id. */
const visitNamedBy = (core: Core, text: string | null): Promise<Visit | undefined> =>
  openVisit(core, /^[\w-]*/.exec(text ?? "")?.[0] ?? "");

function ask(core: Core, reply: FastifyReply, visit: Visit, retry?: Question["retry"]): FastifyReply {
  const { setup, known } = visit;
  const question = {
    inputs: inputsFor(core, setup, known),
    scopes:
      setup.scheme.type === "oauth2" ? withExtraScopes(setup.scheme, scopesToAsk(core.catalog, setup.config)) : [],
    signsIn: signsUsersIn(setup),
    retry,
  };
  return sendPage(reply.code(retry ? 400 : 200), questionPage(visit, question));
}

async function sendToProvider(
  core: Core,
  reply: FastifyReply,
  visit: Visit,
  host: AccountSecret,
): Promise<FastifyReply> {
  const { link, setup } = visit;
  checkDestinations(core, setup, host);
  const options = { redirectUri: callbackUrl(core, setup.service.slug), statePrefix: `${link.id}.` };
  const { url, pending } = await beginAuthorization(partyOf(core, setup, host), options);
  const flow: Flow = { pending, host };
  // A cookie holds 4 KB, of which sealing takes a quarter, and a list of scopes can be longer.
  if (Buffer.byteLength(JSON.stringify(flow)) > 2900) pending.scopes = [];
  const value = core.vault.seal(JSON.stringify(flow), visitBinding("flow", visit));
  setCookie(reply, flowCookie(core, visit), { value, lifetimeMs: link.expires_at - Date.now() });
  return sendRedirect(reply, url);
}

/** Back to the app where it gave an address, and otherwise a page. */
function sendOutcome(reply: FastifyReply, visit: Visit, failure?: string): FastifyReply {
  const { return_url, account_id } = visit.link;
  if (return_url === null)
    return failure ? sendPage(reply.code(400), failedPage(visit, failure)) : sendPage(reply, connectedPage(visit));
  const url = new URL(return_url);
  url.searchParams.set("status", failure ? "failed" : "success");
  url.searchParams.set("connected_account_id", account_id);
  return sendRedirect(reply, url.href);
}

async function fail(core: Core, reply: FastifyReply, visit: Visit, reason: string): Promise<FastifyReply> {
  await failLink(core, visit, reason);
  return sendOutcome(reply, visit, reason);
}

async function complete(core: Core, reply: FastifyReply, visit: Visit, secret: AccountSecret): Promise<FastifyReply> {
  return (await completeLink(core, visit, secret)) ? sendOutcome(reply, visit) : sendDeadLink(reply);
}

async function submit(core: Core, reply: FastifyReply, visit: Visit, form: URLSearchParams): Promise<FastifyReply> {
  const { setup, known, actor } = visit;
  if (form.has("form.cancel")) return fail(core, reply, visit, "The request was cancelled.");
  try {
    const given = readForm(core, setup, { known, form });
    if (signsUsersIn(setup)) return await sendToProvider(core, reply, visit, given);
    return await complete(core, reply, visit, await completedSecret(core, actor, { setup, given }));
  } catch (error) {
    if (!(error instanceof ToolError) || error.code === "gateway_error") throw error;
    // The one thing that is forbidden here is a host, and the gateway's own words for that are meant for its operator.
    const unlisted = `${visit.projectName} cannot connect to that server. Check its address, or ask the app's team to allow it.`;
    return ask(core, reply, visit, { problem: faultOf(error) === "forbidden" ? unlisted : error.message, form });
  }
}

async function callBack(core: Core, reply: FastifyReply, toolkit: string): Promise<FastifyReply> {
  const { request } = reply;
  const query = new URL(request.url, "http://gateway").searchParams;
  const state = query.get("state") ?? "";
  const visit = await visitNamedBy(core, state);
  if (!visit) return sendDeadLink(reply);

  const cookie = flowCookie(core, visit);
  const opened = await core.vault.tryOpen(readCookie(request, cookie) ?? "", visitBinding("flow", visit));
  const flow: Flow | undefined = opened && JSON.parse(opened);
  // The link stays good: a stranger's request must not be able to spoil it.
  if (flow?.pending.state !== state || toolkit !== visit.account.toolkit)
    return sendPage(reply.code(400), otherBrowserPage());
  if (!(await claimLink(core, visit))) return sendDeadLink(reply);
  setCookie(reply, cookie, { value: "", lifetimeMs: 0 });
  try {
    const party = partyOf(core, visit.setup, flow.host);
    const tokens = await finishAuthorization(party, flow.pending, query);
    const secret = withTokens(flow.host, tokens);
    const found = await lookUpVariable(party, tokens);
    if (!found || "variables" in found)
      return await complete(core, reply, visit, found ? withVariables(secret, found.variables) : secret);
    await unclaimLink(core, visit);
    return sendPage(reply, choicePage(visit, found.choices, sealChoice(core, visit, { ...found, secret })));
  } catch (thrown) {
    if (!(thrown instanceof ToolError)) request.log.error({ err: thrown }, "A sign-in could not be finished");
    return fail(core, reply, visit, asToolError(thrown).message);
  }
}

async function choose(core: Core, reply: FastifyReply, form: URLSearchParams): Promise<FastifyReply> {
  const visit = await visitNamedBy(core, form.get("link"));
  if (!visit) return sendDeadLink(reply);
  const secret = await chosenSecret(core, visit, form);
  return secret ? complete(core, reply, visit, secret) : sendPage(reply.code(400), otherBrowserPage());
}

/** The pages that end users see. A link's token is all that they need. */
export function connectRoutes(app: FastifyInstance, core: Core): void {
  readFormBodies(app);
  serveAssets(app, [CONNECT_STYLES]);
  app.setErrorHandler((thrown, request, reply) => {
    const error = fromServerError(thrown, request.routeOptions.bodyLimit);
    const status = Math.max(httpStatusOf(error), 400);
    if (status >= 500) request.log.error({ err: error.cause }, error.message);
    return sendPage(reply.code(status), troublePage(error.message));
  });
  // Only this machine can reach a loopback address, so it is also where browsers do.
  app.server.once("listening", () => {
    const { address, port } = app.server.address() as AddressInfo;
    if (/^127\.|^::1$/.test(address))
      core.settings.publicUrl ??= `http://${address === "::1" ? "[::1]" : address}:${port}`;
  });

  app.get<{ Params: { token: string } }>("/connect/:token", async ({ params }, reply) => {
    const visit = await openVisit(core, linkIdOf(params.token));
    if (!visit) return sendDeadLink(reply);
    return visit.link.shows_page ? ask(core, reply, visit) : sendToProvider(core, reply, visit, visit.known);
  });

  app.post<{ Params: { token: string } }>("/connect/:token", async (request, reply) => {
    const visit = await openVisit(core, linkIdOf(request.params.token));
    if (!visit) return sendDeadLink(reply);
    // Another site must not answer for the user, who would then never see who asks.
    const { "sec-fetch-site": site, origin = publicUrl(core) } = request.headers;
    const isOwn = site === undefined ? origin === publicUrl(core) : site === "same-origin";
    return isOwn ? submit(core, reply, visit, formOf(request)) : ask(core, reply, visit);
  });

  app.post("/oauth/choice", (request, reply) => choose(core, reply, formOf(request)));

  // A HEAD request would spend the code, and its answer would reach nobody.
  app.get<{ Params: { toolkit: string } }>(
    "/oauth/callback/:toolkit",
    { exposeHeadRoute: false },
    ({ params }, reply) => core.track(callBack(core, reply, params.toolkit)),
  );
}
