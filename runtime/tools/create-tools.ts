import type { Client } from "../client.ts";
import { refusal } from "../errors.ts";
import { openai } from "../providers/openai.ts";
import type { Arguments } from "../transport.ts";
import type { ResolveText, ToolsContext } from "./context.ts";
import { boundArguments, CONTROL_NAMES, type Controls, checkControls } from "./controls.ts";
import { type ExecuteBody, type ExecuteOptions, execute } from "./execute.ts";
import { selectTools, type ToolFilters } from "./filters.ts";
import { type Handout, type HandoutRequest, handOut } from "./handout.ts";
import { openLibrary } from "./library.ts";
import { type LoopOptions, runToolCalls } from "./loop.ts";
import { checkOptions } from "./options.ts";
import { modified, type RawTool, rawTool } from "./raw-tool.ts";
import type { Tracer } from "./trace.ts";
import type { AnyProvider, AnyToolkit, GetOptions, RawToolOptions, Tools } from "./types.ts";

export interface ToolsOptions<Kit extends AnyToolkit = AnyToolkit, For = AnyProvider> extends Controls {
  client: Client;
  toolkits: readonly Kit[];
  /** A model provider from `toolpin/providers`, or a framework's adapter. OpenAI Chat by default. */
  provider?: For | undefined;
  /** Chooses among several loaded versions of a toolkit. */
  toolkitVersions?: { [Slug in NoInfer<Kit>["slug"]]?: string } | undefined;
  resolveText?: ResolveText | undefined;
  /** An OpenTelemetry tracer, which gets a span for each call. */
  tracer?: Tracer | undefined;
  /** For calls that do not say. */
  allowTracing?: boolean | undefined;
}

export const CONTEXT_OPTIONS: string[] = [
  ...CONTROL_NAMES,
  "client",
  "toolkits",
  "toolkitVersions",
  "tracer",
  "allowTracing",
];
const RAW_TOOL_OPTIONS = ["modifySchema", "version", "dangerouslySkipVersionCheck"];
const GET_OPTIONS = [...CONTROL_NAMES, ...RAW_TOOL_OPTIONS, "connectedAccountId"];

export function openContext(options: ToolsOptions): ToolsContext {
  const { client, toolkits, provider, toolkitVersions, resolveText, tracer, allowTracing, ...controls } = options;
  if (typeof client?.run !== "function") throw refusal("misconfigured", "`client` must come from createClient().");
  const library = openLibrary(toolkits, toolkitVersions);
  checkControls(library, controls);
  return { client, library, controls, resolveText, tracer, allowTracing };
}

export interface HandoutOrder<Definition> extends GetOptions {
  userId: string;
  filters: ToolFilters;
  provider: HandoutRequest<Definition>["provider"];
  nameOf?: HandoutRequest<Definition>["nameOf"];
}

export function orderHandout<Definition>(
  context: ToolsContext,
  order: HandoutOrder<Definition>,
): Promise<Handout<Definition>> {
  const {
    userId,
    connectedAccountId,
    filters,
    provider,
    nameOf,
    modifySchema,
    version,
    dangerouslySkipVersionCheck,
    ...controls
  } = order;
  if (typeof userId !== "string" || userId === "")
    throw refusal("invalid_arguments", "The user's id must be a string that is not empty.");
  checkControls(context.library, controls);
  const layers = [context.controls, controls];
  const readOnly = layers.some((layer) => layer.readOnly);
  const tools = selectTools(context.library, filters, { version, dangerouslySkipVersionCheck, readOnly });
  const client = context.client.as({ userId, connectedAccountId });
  return handOut({ ...context, client }, { provider, nameOf, tools, layers, modifySchema });
}

export function createTools<
  Kit extends AnyToolkit,
  For extends AnyProvider = typeof openai,
  Bound extends Arguments = Record<never, never>,
>(
  options: Omit<ToolsOptions<Kit, For>, "bind"> & { bind?: Bound | Exclude<Controls["bind"], Arguments> },
): Tools<Kit, For, Bound> {
  checkOptions("createTools", options, [...CONTEXT_OPTIONS, "provider", "resolveText"]);
  const context = openContext(options);
  const target: AnyProvider = options.provider ?? openai;
  if (typeof target !== "object" || !("wrap" in target || "prepare" in target)) {
    throw refusal(
      "misconfigured",
      '`provider` must be one from "toolpin/providers", such as `anthropic`, or an adapter such as `aiSdk()`.',
    );
  }
  const framework = "wrap" in target ? target : undefined;
  const provider = "wrap" in target ? target.schemas : target;
  const handouts = new WeakMap<object, Handout>();

  async function get(userId: string, filtersOrSlug: ToolFilters | string, more: GetOptions = {}): Promise<unknown> {
    checkOptions("get", more, GET_OPTIONS);
    if ((more.needsApproval || options.needsApproval) && !framework?.canAskForApproval) {
      throw refusal(
        "misconfigured",
        `${target.name} has no approval step for \`needsApproval\` to use. Give \`approve\` instead.`,
      );
    }
    const filters = typeof filtersOrSlug === "string" ? { tools: [filtersOrSlug] } : filtersOrSlug;
    const handout = await orderHandout(context, { ...more, userId, filters, provider });
    // For a framework too, since this is what refuses a set that is too large for one request.
    const list = provider.list(handout.tools.map((tool) => tool.prepared()));
    if (framework) return framework.wrap(handout);
    if (typeof list === "object" && list !== null) handouts.set(list, handout);
    return list;
  }

  async function handleToolCalls(offered: object, reply: never, more: LoopOptions = {}): Promise<unknown> {
    if (framework || !provider.loop) throw refusal("misconfigured", `${target.name} runs tool calls itself.`);
    checkOptions("handleToolCalls", more, ["signal", "otherTools"]);
    const handout = handouts.get(offered);
    if (!handout)
      throw refusal(
        "misconfigured",
        "handleToolCalls takes the very list that `get` gave, and then the model's reply.",
      );
    return runToolCalls(handout, provider.loop, reply, more);
  }

  async function getRawTools(filters: ToolFilters, more: RawToolOptions = {}): Promise<RawTool[]> {
    checkOptions("getRawTools", more, RAW_TOOL_OPTIONS);
    const raw: RawTool[] = [];
    for (const tool of selectTools(context.library, filters, { ...more, readOnly: options.readOnly })) {
      const hidden = Object.keys(boundArguments([context.controls], tool));
      raw.push(
        await modified(
          rawTool(tool, { hidden, versions: context.library.versionsOf(tool.service.slug) }),
          more.modifySchema,
        ),
      );
    }
    return raw;
  }

  return {
    get,
    handleToolCalls,
    getRawTools,
    getRawToolBySlug: async (slug: string, more?: RawToolOptions) => (await getRawTools({ tools: [slug] }, more))[0],
    execute: (slug: string, body: ExecuteBody, more: ExecuteOptions = {}) => execute(context, slug, body, more),
  } as Tools<Kit, For, Bound>;
}
