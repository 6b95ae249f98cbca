import { useSharing } from '../presence/PresenceContext.ts';
import { MAX_MARKED, type Whereabouts } from '../presence/Whereabouts.ts';

/** Shows teammates which topics one is at work on. */
export function useSharedTopics(topics: { id: string }[], doing?: Whereabouts['doing']): void {
  useSharing({ topicIds: topics.slice(0, MAX_MARKED).map(({ id }) => id), doing });
}
