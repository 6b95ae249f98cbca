import { Subscription, type ClassType } from 'type-graphql';
import type { ProjectContext } from './Context.ts';

/** Starts a stream of events, which must end when the signal is given. */
type Stream<Args, Event> = (
  context: ProjectContext,
  args: Args,
  signal: AbortSignal,
) => AsyncGenerator<Event> | Promise<AsyncGenerator<Event>>;

/**
 * A subscription whose stream is told when its client leaves.
 * A generator's own `return()` waits for its next event, so alone it would keep listening until then.
 */
export function StreamOf<Args, Event>(
  type: () => ClassType | [ClassType] | object,
  description: string,
  stream: Stream<Args, Event>,
): MethodDecorator {
  return Subscription(type, {
    description,
    subscribe: async ({ args, context }): Promise<AsyncIterableIterator<Event>> => {
      const left = new AbortController();
      const events = await stream(context, args, left.signal);
      const iterator: AsyncIterableIterator<Event> = {
        next: () => events.next(),
        return() {
          left.abort();
          return events.return(undefined);
        },
        [Symbol.asyncIterator]: () => iterator,
      };
      return iterator;
    },
  });
}
