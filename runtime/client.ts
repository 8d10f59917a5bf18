import type { ActionCall } from "./definition/action.ts";
import type { PinnedAction } from "./definition/toolkit.ts";
import { refusal } from "./errors.ts";
import { isObject } from "./json/objects.ts";
import { execute, type Pipeline, type RefusedCall, refuse } from "./pipeline/execute.ts";
import { hookList } from "./pipeline/options.ts";
import type { Caller, Hooks, Policy, RunOptions, ToolFailure, ToolResult } from "./pipeline/types.ts";
import type { Transport } from "./transport.ts";

/** The user of a client on which `as` was never called. */
export const DEFAULT_USER = "default";
export const DEFAULT_TIMEOUT_MS = 60_000;

export interface ClientOptions {
  transport: Transport;
  hooks?: Hooks | Hooks[] | undefined;
  policy?: Policy | undefined;
  /** For calls that set none. By default an action's own, or one minute. */
  timeoutMs?: number | undefined;
}

export type Identity = { userId: string; connectedAccountId?: string | undefined } | { connectedAccountId: string };

export interface Client {
  readonly userId: string;
  readonly connectedAccountId: string | undefined;
  /** A client for one user or account, which shares everything else with this one. */
  as(identity: Identity): Client;
  /** Runs an action through the pipeline. Generated functions and the Tools API call this; it never rejects. */
  run(pinned: PinnedAction, input: unknown, options?: RunOptions): Promise<ToolResult>;
  /** Audits a call that was turned down before it could be run, and gives its result. */
  refuse(call: RefusedCall, options?: RunOptions): Promise<ToolFailure>;
}

export function createClient(options: ClientOptions): Client {
  if (typeof options?.transport?.send !== "function") {
    throw refusal(
      "misconfigured",
      "createClient needs a transport: direct({ credentials }) or gateway({ url, apiKey }).",
    );
  }
  const { transport, hooks, policy, timeoutMs } = options;
  checkPolicy(policy);
  const timeoutFor = (action: ActionCall): number => timeoutMs ?? action.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  return clientFor({ transport, hooks: hookList(hooks), policy, timeoutFor, caller: { userId: DEFAULT_USER } }, false);
}

/** JavaScript has no compiler to catch `readonly: true`, which would let every write through. */
function checkPolicy(policy: Policy | undefined): void {
  if (!policy || "readOnly" in Object(policy) || "approve" in Object(policy)) return;
  if (isObject(policy) && Object.keys(policy).length === 0) return;
  throw refusal("misconfigured", "A policy is { readOnly, approve }, and this one has neither. Check its spelling.");
}

function clientFor(pipeline: Pipeline, userNamed: boolean): Client {
  const { userId, connectedAccountId } = pipeline.caller;
  return {
    userId,
    connectedAccountId,
    as(identity) {
      if (typeof identity !== "object" || identity === null) {
        throw refusal("invalid_arguments", "client.as takes { userId }, { connectedAccountId } or both.");
      }
      // `{ userId: undefined }` names a user, badly: each call is then refused, and never made as the default user.
      const namesUser = "userId" in identity || !("connectedAccountId" in identity);
      const caller: Caller = namesUser
        ? { userId: (identity as Caller).userId, connectedAccountId: identity.connectedAccountId }
        : { userId, connectedAccountId: identity.connectedAccountId ?? "", accountOnly: !userNamed };
      return clientFor({ ...pipeline, caller }, userNamed || namesUser);
    },
    run: (pinned, input, options) => execute(pipeline, pinned, input, options ?? {}),
    refuse: (call, options = {}) => refuse(pipeline, call, options),
  };
}
