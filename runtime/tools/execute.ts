import { refusal } from "../errors.ts";
import { isProviderFailure } from "../pipeline/result.ts";
import type { CallOptions, Hooks, RunOptions, ToolResult } from "../pipeline/types.ts";
import type { PinnedTool } from "../toolkit.ts";
import { type CallCredentialFields, callCredential } from "./call-credential.ts";
import { asRefusal, runTool, type ToolsContext } from "./context.ts";
import { boundArguments, HOOK_NAMES, runOptionsOf } from "./controls.ts";
import type { VersionChoice } from "./library.ts";
import { checkOptions } from "./options.ts";
import { rawTool } from "./raw-tool.ts";

export interface ExecuteBody extends VersionChoice, CallCredentialFields {
  userId: string;
  arguments?: unknown;
  /** A request in plain words, in place of `arguments`. It needs `resolveText`. */
  text?: string | undefined;
  connectedAccountId?: string | undefined;
  allowTracing?: boolean | undefined;
}

export type ExecuteOptions = Hooks & Omit<CallOptions, "hooks">;

export type ExecuteResponse<Output = unknown> = {
  logId: string;
  status: number | undefined;
  /** Composio's field for its tool router's sessions. No toolpin transport has one to report. */
  sessionInfo?: unknown;
} & ({ successful: true; data: Output; error: null } | { successful: false; data: null; error: string });

const BODY_FIELDS = [
  "userId",
  "arguments",
  "text",
  "version",
  "connectedAccountId",
  "customAuthParams",
  "customConnectionData",
  "allowTracing",
  "dangerouslySkipVersionCheck",
];

const OPTIONS = [...HOOK_NAMES, "signal", "timeoutMs", "idempotencyKey", "headers"];

export async function execute(
  base: ToolsContext,
  slug: string,
  body: ExecuteBody,
  options: ExecuteOptions,
): Promise<ExecuteResponse> {
  const client = base.client.as({ userId: body?.userId, connectedAccountId: body?.connectedAccountId });
  const context = { ...base, client };
  const layers = [base.controls];

  let tool: PinnedTool | undefined;
  let running: Promise<ToolResult>;
  try {
    checkOptions("execute", options, OPTIONS);
    const { signal, timeoutMs, idempotencyKey, headers, ...hooks } = options;
    layers.push(hooks);
    checkBody(body);
    tool = base.library.tool(slug, body);
    const run: RunOptions = { ...runOptionsOf(layers, tool, false), signal, timeoutMs, idempotencyKey, headers };
    const credential = callCredential(tool.service, body);
    const input = body.text === undefined ? body.arguments : await argumentsFromText(context, tool, body.text, signal);
    running = runTool(context, tool, input, { ...run, credential, allowTracing: body.allowTracing });
  } catch (thrown) {
    const refused = {
      slug: tool?.action.slug ?? (typeof slug === "string" ? slug : ""),
      pinned: tool,
      arguments: body?.arguments,
      error: asRefusal(thrown),
    };
    running = client.refuse(refused, { hooks: layers });
  }

  const result = await running;
  const { logId, status } = result;
  if (result.successful) return { successful: true, data: result.data, error: null, logId, status };
  if (isProviderFailure(result.error))
    return { successful: false, data: null, error: result.error.message, logId, status };
  throw result.error;
}

/** A misspelt `connectedAccountId` or `version` that was passed over would run the wrong thing. */
function checkBody(body: ExecuteBody): void {
  checkOptions("execute", body, BODY_FIELDS, "invalid_arguments");
  if (typeof body.userId !== "string" || body.userId === "")
    throw refusal("invalid_arguments", "execute needs a `userId`.");
  if (body.text !== undefined && body.arguments !== undefined) {
    throw refusal("invalid_arguments", "Give `text` or `arguments`, not both.");
  }
}

function argumentsFromText(
  context: ToolsContext,
  tool: PinnedTool,
  text: string,
  signal: AbortSignal | undefined,
): unknown {
  if (!context.resolveText) {
    throw refusal(
      "misconfigured",
      "`text` needs a `resolveText` function in createTools. Without one, give `arguments`.",
    );
  }
  const hidden = Object.keys(boundArguments([context.controls], tool));
  const raw = rawTool(tool, { hidden, versions: context.library.versionsOf(tool.service.slug) });
  return context.resolveText({ text, tool: raw, userId: context.client.userId, signal });
}
