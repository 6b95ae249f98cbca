import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import type { buildConnector } from 'undici';

const END_OF_HEAD = /\r?\n\r?\n/;
const INTERIM = /^HTTP\/\S+ +1\d\d/i;
const HEADER = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:(.*)$/s;
/** Beyond the largest head that is taken, so that the parser refuses it in its own words. */
const LONGEST_HEAD = 512 * 1024;

/**
 * Rewrites the head of a connection's first reply as HTTP/1.1 has it, since undici has no setting to take the heads
 * that browsers take. Such a connection must not be used for a second request.
 */
export function withMendedHead(connect: buildConnector.connector): buildConnector.connector {
  return (options, callback) =>
    connect(options, (error, socket) => {
      if (error) return callback(error, null);
      const mended = Duplex.from({ writable: socket, readable: mending(socket) });
      mended.on('close', () => socket.destroy());
      // undici uses no more of a socket than a stream has.
      callback(null, mended as Socket);
    });
}

async function* mending(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let start: string | undefined = '';
  for await (const chunk of chunks) {
    if (start === undefined) {
      yield chunk;
      continue;
    }
    start += chunk.toString('latin1');
    let end = END_OF_HEAD.exec(start);
    for (; end && INTERIM.test(start); end = END_OF_HEAD.exec(start)) {
      start = start.slice(end.index + end[0].length);
    }
    if (!end && start.length < LONGEST_HEAD) continue;
    const head = end ? mendHead(start.slice(0, end.index)) + start.slice(end.index + end[0].length) : start;
    yield Buffer.from(head, 'latin1');
    start = undefined;
  }
  if (start) yield Buffer.from(start, 'latin1');
}

/** Lengths that disagree are left in, to be refused: browsers refuse them too. */
function mendHead(head: string): string {
  const [status, ...lines] = head
    .trimStart()
    .replace(/\r?\n[ \t]+/g, ' ')
    .split(/\r?\n/);
  const isChunked = lines.some((line) => /^transfer-encoding\s*:.*chunked/i.test(line));
  const headers = lines.flatMap((line) => {
    const [, name, value] = HEADER.exec(line.replace(/[^\t -~\x80-\xff]/g, '')) ?? [];
    if (!name) return [];
    if (name.toLowerCase() !== 'content-length') return `${name}: ${value.trim()}`;
    return isChunked ? [] : value.split(',').map((length) => `content-length: ${length.trim()}`);
  });
  return [status, ...new Set(headers), '', ''].join('\r\n');
}
