import { Subscription, type ClassType } from 'type-graphql';
import { watchMembership } from '../access/membership.ts';
import { Refusal } from '../Refusal.ts';
import type { ProjectContext } from './Context.ts';

/** Starts a stream of events, which must end when the signal is given. */
type Stream<Args, Event> = (
  context: ProjectContext,
  args: Args,
  signal: AbortSignal,
) => AsyncGenerator<Event> | Promise<AsyncGenerator<Event>>;

/**
 * A subscription whose stream is told when its client leaves, or is removed from the project.
 * A generator's own `return()` waits for its next event, so alone it would keep listening until then.
 *
 * Subscribers that are given the same object share one answer, so the method must not heed its arguments.
 */
export function StreamOf<Args, Event>(
  type: () => ClassType | [ClassType] | object,
  description: string,
  stream: Stream<Args, Event>,
): MethodDecorator {
  return Subscription(type, {
    description,
    subscribe: async ({ args, context }): Promise<AsyncIterableIterator<Event>> => {
      const ended = new AbortController();
      const events = await stream(context, args, ended.signal);
      let refusal: Refusal | undefined;
      const stopWatching = watchMembership(context, () => {
        refusal = new Refusal('NOT_FOUND', 'You are no longer a member of this project.');
        ended.abort();
      });
      const iterator: AsyncIterableIterator<Event> = {
        async next() {
          const result = await events.next();
          if (refusal) throw refusal;
          return result;
        },
        return() {
          stopWatching();
          ended.abort();
          return events.return(undefined);
        },
        [Symbol.asyncIterator]: () => iterator,
      };
      return iterator;
    },
  });
}
