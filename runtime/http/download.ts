import { maskBytes, maskedReply } from "./mask-bytes.ts";
import { streamBody } from "./read-body.ts";

/** For a reply that is handed over as bytes. */
export const downloads: {
  maskBytes: typeof maskBytes;
  maskedReply: typeof maskedReply;
  streamBody: typeof streamBody;
} = { maskBytes, maskedReply, streamBody };
