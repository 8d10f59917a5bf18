import type { StartEvent } from "../../runtime/journal/chain.ts";
import type { AuditEvent } from "../../runtime/pipeline/types.ts";
import type { JournalRow } from "../store/tables.ts";

/** Who asked: the id of an API key, `cli`, or `operator:NAME` in the console. */
export interface Origin {
  projectId: string | null;
  actor: string | null;
}

/** On disk before the provider is called. With no `call` of the same `logId` after it, the outcome is unknown. */
export type IntentEvent = Origin & { type: "intent" } & Pick<
    AuditEvent,
    "logId" | "tool" | "version" | "digest" | "effect" | "connectedAccountId" | "argumentsHash"
  > & { userId: string | null };

/** The end of a call, refused or made. It has all the fields of direct mode's entry. */
export type GatewayCallEvent = Origin &
  Omit<AuditEvent, "userId"> & {
    type: "call";
    userId: string | null;
    /** The call whose kept answer was given again. Nothing was sent. */
    replayOf?: string;
  };

/** A request that was turned down before it was a call. */
export interface RefusalEvent extends Origin {
  type: "refusal";
  route: string;
  status: number;
  reason: string;
  /** How many like it were only counted since the last entry. */
  skipped?: number;
}

export interface ChangeEvent extends Origin {
  type: `${"project" | "key" | "auth_config" | "account" | "vault" | "journal" | "operator"}.${string}`;
  /** The id of what changed. */
  subject: string;
  connectedAccountId?: string;
  /** Of `journal.pruned`: the last entry that may be gone. */
  through?: number;
  /** Never a secret. */
  details?: object;
}

export type GatewayEvent = IntentEvent | GatewayCallEvent | RefusalEvent | ChangeEvent;

export type FilterColumns = Omit<JournalRow, "seq" | "time" | "line">;

/** A caller chooses the slug of a refused call, and no text of theirs may fail the write that others share. */
const plain = (text: unknown): string | null =>
  typeof text === "string" ? text.replace(/[^ -~]/g, "?").slice(0, 200) : null;

export function filterColumns(event: GatewayEvent | StartEvent): FilterColumns {
  const fields = event as Partial<Omit<GatewayCallEvent, "type">>;
  return {
    type: event.type,
    project_id: fields.projectId ?? null,
    account_id: plain(fields.connectedAccountId),
    tool: plain(fields.tool),
    outcome: fields.outcome ?? null,
    log_id: fields.logId ?? null,
  };
}
