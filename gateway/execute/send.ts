import { hash } from "node:crypto";
import { refusal } from "../../runtime/errors.ts";
import { readAnswer } from "../../runtime/gateway-client/wire.ts";
import { canonicalJson } from "../../runtime/json/stringify.ts";
import { hashArguments } from "../../runtime/pipeline/audit.ts";
import type { CredentialDetails, TransportCall, TransportReply } from "../../runtime/transport.ts";
import type { Actor } from "../access/actor.ts";
import type { CallAccount } from "../accounts/choose.ts";
import { credentialFor } from "../accounts/credential.ts";
import type { ResolvedTool } from "../catalog/catalog.ts";
import type { Core } from "../core.ts";
import type { IntentEvent } from "../journal/events.ts";
import { readAnswerText, takeDataText } from "./answer.ts";
import type { Claim } from "./claims.ts";
import type { ExecuteRequest } from "./execute.ts";
import { KEPT_FOR_MS, MARKED_REPEAT_MS } from "./idempotency.ts";
import { openLink, sealLink } from "./page-links.ts";

/** What is known of a call so far, so that a refusal is recorded as it stood. */
export interface Call {
  core: Core;
  actor: Actor;
  request: ExecuteRequest;
  logId: string;
  userId?: string | undefined;
  tool?: ResolvedTool;
  account?: CallAccount | undefined;
  /** The caller's own, in place of an account. */
  credential?: CredentialDetails | undefined;
  claim?: Claim | undefined;
  /** The request has been handed over, and may have reached the provider. */
  wasSent?: boolean;
  replayOf?: string;
  dataText?: string | undefined;
}

/** The gateway's transport: the vault and the journal's intent, around `direct`. */
export async function sendCall(call: Call, sending: TransportCall): Promise<TransportReply> {
  const { core, actor, request, account } = call;
  const tool = call.tool as ResolvedTool;
  const { version, digest, action } = tool.pinned;
  const linkScope = (): string => `${ownerOf(call)} ${tool.slug} ${digest}`;
  const pageLink = request.pageLink === undefined ? undefined : openLink(core.vault, request.pageLink, linkScope());
  const credential = account
    ? await credentialFor(core, account, { tool, deadline: sending.deadline })
    : call.credential;
  core.providers.checkDestination(tool, credential);

  const intent: IntentEvent = {
    type: "intent",
    projectId: actor.projectId,
    actor: actor.id,
    logId: call.logId,
    tool: tool.slug,
    version,
    digest,
    effect: action.effect,
    userId: call.userId ?? null,
    connectedAccountId: account?.id ?? null,
    argumentsHash: await hashArguments(sending.arguments),
  };
  call.claim = action.effect === "read" ? undefined : claimFor(call, intent);
  const earlier = await recordIntent(call, intent, sending.deadline);
  if (earlier) return earlier;
  if (performance.now() >= sending.deadline) throw refusal("timeout", "The call timed out before it could be sent.");

  call.wasSent = true;
  const reply = await core.providers.send({ ...sending, credential, pageLink });
  if (request.textOnly) call.dataText = takeDataText(reply);
  if (reply.next && "link" in reply.next) reply.next = { link: sealLink(core.vault, reply.next.link, linkScope()) };
  // An answer that may have to be given again is kept whole.
  if (call.claim && sending.stream) reply.data = await core.providers.collect(reply);
  return reply;
}

/** Whose call it is: an account's, or else that of a user with the credential that they brought. */
function ownerOf({ core, actor, account, userId, credential }: Call): string {
  return `${actor.projectId} ${account?.id ?? core.vault.fingerprint(canonicalJson([userId, credential]))}`;
}

/** Claims that begin with it lie together in their index, so a commit writes one page for all, and not one for each. */
const TIME_OF_UUID7 = /^[\da-f]{8}-[\da-f]{4}(?=-7[\da-f]{3}-)/;

function claimFor(call: Call, { tool, argumentsHash, logId }: IntentEvent): Claim | undefined {
  const { idempotencyKey, earlierTries, pageLink, stream = false } = call.request;
  if (idempotencyKey === undefined && earlierTries === undefined) return undefined;
  const digestOf = (...parts: unknown[]): string => hash("sha256", JSON.stringify(parts), "base64url");
  const requestHash = digestOf(tool, argumentsHash, pageLink, stream);
  return idempotencyKey === undefined
    ? {
        id: digestOf(ownerOf(call), "marked", requestHash),
        requestHash,
        logId,
        expiresAt: Date.now() + MARKED_REPEAT_MS,
        takesOver: earlierTries === 0,
      }
    : {
        id: (TIME_OF_UUID7.exec(idempotencyKey)?.[0] ?? "") + digestOf(ownerOf(call), "key", idempotencyKey),
        requestHash,
        logId,
        expiresAt: Date.now() + KEPT_FOR_MS,
        takesOver: false,
      };
}

/** Gives the first call's answer, where this one repeats it. */
async function recordIntent(call: Call, intent: IntentEvent, deadline: number): Promise<TransportReply | undefined> {
  const { journal, idempotency } = call.core;
  const { claim } = call;
  if (!claim) return void (await journal.append(intent));
  for (;;) {
    await journal.append(intent, { work: idempotency.claim, input: claim });
    if (idempotency.holds(claim)) return undefined;
    const first = await idempotency.awaitFirst(claim, deadline);
    if (first === undefined) continue;
    const { answer, dataText } = readAnswerText(first);
    call.replayOf = answer.log_id;
    if (call.request.textOnly) call.dataText = dataText;
    call.request.onReplay?.();
    return readAnswer(answer);
  }
}
