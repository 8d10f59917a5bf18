import type { Deadline } from "./deadline.ts";
import type { WireReply } from "./wire.ts";

export const DEFAULT_MAX_REPLY_BYTES: number = 100 * 1024 * 1024;

/** The whole body, or nothing when it is over the limit. The bytes may be a view into a socket's buffer. */
export function readBody(reply: WireReply, deadline: Deadline, maxBytes: number): Promise<Uint8Array | undefined> {
  deadline.onStop(reply.close);
  return deadline.run(async () => {
    const chunks: Uint8Array[] = [];
    let size = 0;
    try {
      for (let chunk = await reply.read(); chunk; chunk = await reply.read()) {
        size += chunk.length;
        if (size > maxBytes) return void reply.close();
        chunks.push(chunk);
      }
    } catch (thrown) {
      // Bytes that cannot be decompressed leave their connection open.
      reply.close();
      throw thrown;
    }
    return chunks.length === 1 ? chunks[0] : joinBytes(chunks);
  });
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}

/**
 * The body as it arrives. The stream takes the deadline over: each wait for more bytes gets the call's whole timeout,
 * so a long download goes on while a stalled one fails. `explain` turns what goes wrong into the reader's error.
 */
export function streamBody(
  reply: WireReply,
  deadline: Deadline,
  explain: (thrown: unknown) => unknown,
): ReadableStream<Uint8Array> {
  deadline.handedOver = true;
  deadline.pause();
  deadline.onStop(reply.close);
  reply.unref?.();

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      let chunk: Uint8Array | undefined;
      do {
        deadline.restart();
        chunk = await deadline.run(reply.read);
      } while (chunk?.length === 0);
      deadline.pause();
      if (chunk) return controller.enqueue(new Uint8Array(chunk));
      deadline.release();
      controller.close();
    } catch (thrown) {
      cancel();
      throw explain(thrown);
    }
  }
  function cancel(): void {
    deadline.release();
    reply.close();
  }
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}
