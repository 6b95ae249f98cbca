import type { Commented } from '../comments/Commented.ts';
import type { PageNameFragment, TopicNameFragment } from '../generated/operations.ts';
import { titleOf } from '../shell/wording.ts';

/** What to call a topic. */
export function nameOf({ name, title, page }: TopicNameFragment): string {
  return name ?? titleOf({ title, url: page.url });
}

export function commentedTopic(topic: TopicNameFragment): Commented {
  return { pageId: topic.id, label: `“${nameOf(topic)}”` };
}

/** A topic's page, with the topic's name for its title. */
export function pageNamedAs(topic: TopicNameFragment): PageNameFragment {
  return { ...topic.page, title: nameOf(topic) };
}
