import { Readable } from "node:stream";
import type { McpHttpHandler } from "@modelcontextprotocol/server";
import type { FastifyInstance } from "fastify";
import { LruMap } from "toad-cache";
import type { Client } from "../../../runtime/client.ts";
import { isObject, type JsonObject } from "../../../runtime/json/objects.ts";
import { type Actor, userFor } from "../../access/actor.ts";
import { countRequest } from "../../access/keys.ts";
import type { ResolvedTool } from "../../catalog/catalog.ts";
import { findTools } from "../../catalog/find-tools.ts";
import type { Core } from "../../core.ts";
import { fault } from "../../errors.ts";
import { clientFor } from "../../execute/as-client.ts";
import { Query, type RawQuery } from "../query.ts";

const OPTIONS = ["user_id", "connected_account_id", "toolkits", "tools", "important", "mode"];
const HANDLERS_IN_MEMORY = 16;
const MAX_BATCH = 32;
const LOCAL_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** What one URL offers to one key. */
interface Offer {
  client: Client;
  mode: "list" | "search";
  tools: ResolvedTool[];
}

/** Streamable HTTP with no session, so any replica can answer any request. The URL says whose tools they are. */
export function mcpRoute(app: FastifyInstance, core: Core): void {
  // A key's rights never change, and the key itself is checked for each request.
  const handlers = new LruMap<McpHttpHandler>(HANDLERS_IN_MEMORY);

  /** A call needs only its own tool. With many users, handing out all the tools for each would be most of its cost. */
  async function handlerOf(actor: Actor, query: RawQuery, message: unknown): Promise<McpHttpHandler> {
    const slug = calledSlug(message, query.mode === "search");
    const forAll = `${actor.id} ${JSON.stringify(query)}`;
    const forOne = `${forAll} ${slug}`;
    const known = handlers.get(forAll) ?? (slug && handlers.get(forOne));
    if (known) return known;
    const offer = offerFor(core, actor, query);
    const called = offer.tools.find((tool) => tool.slug === slug);
    const handler = await handlerFor(offer, called ? [called] : offer.tools);
    handlers.set(called ? forOne : forAll, handler);
    return handler;
  }

  app.post("/mcp", { bodyLimit: core.settings.maxBodyBytes }, async ({ actor, query, headers, body }, reply) => {
    checkOrigin(core, headers.origin);
    if (Array.isArray(body)) admitBatch(core, actor, body);
    const handler = await handlerOf(actor, query as RawQuery, body);
    const request = new Request("http://gateway/mcp", { method: "POST", headers: headers as Record<string, string> });
    const key = headers["idempotency-key"] as string | undefined;
    const parsedBody = key === undefined ? (body ?? null) : await withKey(body, key);
    const response = await handler.fetch(request, { parsedBody });
    reply.code(response.status).headers(Object.fromEntries(response.headers));
    return reply.send(response.body ? Readable.fromWeb(response.body) : undefined);
  });
  app.route({
    method: ["GET", "DELETE"],
    url: "/mcp",
    handler: (_request, reply) => reply.code(405).header("allow", "POST").send(),
  });
}

/** MCP asks for this, against a page whose name was rebound to here. Other clients send no origin. */
function checkOrigin({ settings }: Core, origin: string | undefined): void {
  if (origin === undefined || origin === settings.publicUrl || LOCAL_ORIGIN.test(origin)) return;
  throw fault("forbidden", "A web page can use MCP only from localhost or from the gateway's own public URL.");
}

/** Each message counts as a request, or a batch would get round the key's rate limit. */
function admitBatch(core: Core, actor: Actor, batch: unknown[]): void {
  const size = batch.length;
  if (size > MAX_BATCH) throw fault("too_large", `A batch can hold ${MAX_BATCH} messages at most.`);
  // Of two requests with one id, one would get no reply. With a cancelled one, the answer would never end.
  const messages = batch.filter(isObject);
  const ids = messages.filter(({ method, id }) => method !== undefined && id !== undefined).map(({ id }) => id);
  const cancels = messages.some(({ method }) => method === "notifications/cancelled");
  if (new Set(ids).size < ids.length || (cancels && ids.length > 0))
    throw fault("bad_request", "A batch's requests need different ids, and no cancellation can come with them.");
  for (let counted = 1; counted < size; counted++) countRequest(core, actor);
}

const isCall = (message: unknown): message is { params: JsonObject } =>
  isObject(message) && message.method === "tools/call" && isObject(message.params);

function calledSlug(message: unknown, bySearch: boolean): string | undefined {
  if (!isCall(message)) return undefined;
  const { name, arguments: args } = message.params;
  const slug = bySearch ? name === "execute_tool" && isObject(args) && args.name : name;
  return typeof slug === "string" ? slug : undefined;
}

/** The header stands for the key in a call's `_meta`, for clients that can set only headers. */
async function withKey(message: unknown, key: string): Promise<unknown> {
  const { IDEMPOTENCY_META_KEY } = await import("../../../runtime/mcp/server.ts");
  if (Array.isArray(message))
    throw fault(
      "bad_request",
      `A batch takes no Idempotency-Key. Give each call its own, as _meta["${IDEMPOTENCY_META_KEY}"].`,
    );
  if (!isCall(message)) return message ?? null;
  const _meta = { [IDEMPOTENCY_META_KEY]: key, ...(message.params._meta as object) };
  return { ...message, params: { ...message.params, _meta } };
}

function offerFor(core: Core, actor: Actor, raw: RawQuery): Offer {
  // A misspelt or empty option would hand out more than was meant.
  const wrong = Object.keys(raw).find((name) => !OPTIONS.includes(name) || raw[name] === "");
  if (wrong !== undefined)
    throw fault("bad_request", `"${wrong.slice(0, 100)}" is empty, or is none of ${OPTIONS.join(", ")}.`);
  const query = new Query(raw);
  const caller = {
    userId: userFor(actor, query.text("user_id")),
    connectedAccountId: query.text("connected_account_id"),
  };
  if (!caller.userId && !caller.connectedAccountId)
    throw fault("account_not_named", "Name the user, as in /mcp?user_id=ID, or use a key for one user.");
  const mode = query.text("mode") ?? "list";
  if (mode !== "list" && mode !== "search") throw fault("bad_request", "mode must be list or search.");
  const tools = findTools(core.catalog, actor, {
    slugs: query.list("tools"),
    toolkits: query.list("toolkits"),
    important: query.flag("important"),
  });
  return { client: clientFor(core, actor, caller), mode, tools };
}

async function handlerFor({ client, mode, tools: all }: Offer, tools: ResolvedTool[]): Promise<McpHttpHandler> {
  // Loaded on first use: most gateways serve no MCP.
  const [{ createMcpHandler }, { mcpServerFactory }] = await Promise.all([
    import("@modelcontextprotocol/server"),
    import("../../../runtime/mcp/server.ts"),
  ]);
  const toolkits = [...new Set(all.map(({ served }) => served.pin))];
  return createMcpHandler(
    await mcpServerFactory({ client, toolkits, filters: { tools: tools.map(({ slug }) => slug) }, mode }),
  );
}
