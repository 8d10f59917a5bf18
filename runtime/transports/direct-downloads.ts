import { maskBytes, maskedReply } from "../http/mask-bytes.ts";
import { streamBody } from "../http/read-body.ts";
import type { WireReply } from "../http/wire.ts";
import type { TransportReply } from "../transport.ts";
import type { Attempt } from "./direct-attempt.ts";
import { interruption, toToolError } from "./direct-failures.ts";

/** For a reply that is handed over as bytes. */
export const downloads: { maskBytes: typeof maskBytes; streamed: typeof streamed } = { maskBytes, streamed };

function streamed({ call, deadline, masker, auth }: Attempt, reply: WireReply): TransportReply {
  const { pinned, logId } = call;
  const { effect, slug } = pinned.action;
  const explain = (thrown: unknown): unknown => {
    const failure = interruption(pinned, thrown, effect === "read" ? "failed" : "done", reply);
    return toToolError({ ...failure, tool: slug, logId }, auth.secrets, undefined);
  };
  return {
    data: streamBody(maskedReply(reply, masker), deadline, explain),
    status: reply.status,
    headers: masker.headers(reply.headers),
  };
}
