import type { SocketConnection } from './serveSockets.ts';

/** While this much waits to be sent to a client, none of its subscriptions takes another event. */
const MAX_WAITING_BYTES = 64 * 1024;

/**
 * Sends a subscription's answers straight to its socket, since graphql-ws would serialise each again for each client.
 * What that gets in return yields nothing: it tells of the end or of an error, and is told when the client leaves.
 */
export function deliver(
  events: AsyncIterable<unknown>,
  answer: (event: unknown) => Promise<string>,
  id: string,
  { socket, request }: SocketConnection,
): AsyncIterableIterator<never> {
  const source = events[Symbol.asyncIterator]();
  const opening = `{"id":${JSON.stringify(id)},"type":"next","payload":`;
  const wire = request.socket;
  let open = true;

  const end = async (): Promise<IteratorReturnResult<undefined>> => {
    open = false;
    await source.return?.();
    return { done: true, value: undefined };
  };
  const send = (message: string): Promise<unknown> | void => {
    if (socket.bufferedAmount > MAX_WAITING_BYTES) return new Promise((sent) => socket.send(message, sent));
    // Messages that are ready together go out in one write.
    if (!wire.writableCorked) {
      wire.cork();
      process.nextTick(() => wire.uncork());
    }
    socket.send(message);
  };
  const pump = async (): Promise<void> => {
    for (let next = await source.next(); open && !next.done; next = await source.next()) {
      const payload = await answer(next.value);
      if (open) await send(`${opening}${payload}}`);
    }
  };

  const delivery: AsyncIterableIterator<never> = {
    next: () => pump().finally(end).then(end),
    return: end,
    [Symbol.asyncIterator]: () => delivery,
  };
  return delivery;
}
