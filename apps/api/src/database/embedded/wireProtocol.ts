// As much of PostgreSQL's frontend/backend protocol as it takes to tell one message from the next.

const LENGTH_BYTES = 4;
const HEADER_BYTES = 1 + LENGTH_BYTES;

export const FROM_CLIENT = { query: 'Q', sync: 'S', flush: 'H', terminate: 'X' };
export const FROM_SERVER = { notification: 'A', commandComplete: 'C', readyForQuery: 'Z' };

export function typeOf(message: Buffer): string {
  return String.fromCharCode(message[0]);
}

export function bodyOf(message: Buffer): string {
  return message.toString('utf8', HEADER_BYTES);
}

export function encodeMessage(type: string, body = ''): Buffer {
  const message = Buffer.concat([Buffer.from(type), Buffer.alloc(LENGTH_BYTES), Buffer.from(body)]);
  message.writeInt32BE(message.length - 1, 1);
  return message;
}

/** Splits an answer, which holds whole messages only. */
export function* splitMessages(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** A client's messages. The first, which starts the session, is the only one without a type byte. */
export async function* readMessages(socket: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = HEADER_BYTES;
  let typeBytes = 0;
  for await (const chunk of socket) {
    chunks.push(chunk);
    held += chunk.length;
    // Joining only once a message is whole keeps a large one from being copied for each chunk.
    if (held < needed) continue;
    let bytes = Buffer.concat(chunks);
    for (;;) {
      needed = bytes.length < HEADER_BYTES ? HEADER_BYTES : typeBytes + bytes.readInt32BE(typeBytes);
      if (bytes.length < needed) break;
      yield bytes.subarray(0, needed);
      bytes = bytes.subarray(needed);
      typeBytes = 1;
    }
    chunks = [bytes];
    held = bytes.length;
  }
}
