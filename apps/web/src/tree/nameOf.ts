import type { TopicNameFragment } from '../generated/operations.ts';
import { titleOf } from '../shell/wording.ts';

/** What to call a topic. */
export function nameOf({ name, page }: TopicNameFragment): string {
  return name ?? titleOf(page);
}
