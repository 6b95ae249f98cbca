import { z } from 'zod';
import { abridged, answer, fitting, placeIn } from './answers.ts';
import type { TopicSummary } from './Sites.ts';
import { CURSOR, LOOKS_UP, type Tool } from './Tool.ts';

const LIMIT = 50;
const LONGEST_URL = 2000;

const INPUT = z.strictObject({
  site: z.string().describe('An id from find_datasets or list_datasets.'),
  topic: z
    .string()
    .optional()
    .describe('The id of a topic from an earlier answer. By default, the home page.'),
  cursor: CURSOR,
});

export const getTree: Tool<typeof INPUT> = {
  name: 'get_tree',
  description:
    'Walks a site’s topic tree, in which each page lies under its category. Gives one topic, and those directly under it, each with its address, its number of children, and the pages in its whole branch.',
  inputSchema: INPUT,
  annotations: LOOKS_UP,
  async call(sites, { site, topic: id, cursor }) {
    const { topic, children, hasMore } = await sites.branch({
      site,
      topic: id,
      after: placeIn(cursor),
      limit: LIMIT,
    });
    const part = fitting(children.map(shown));
    const goesOn = hasMore || part.length < children.length;
    return answer(
      { next_cursor: goesOn ? String(children[part.length - 1].position) : undefined },
      { topic: { ...shown(topic), parent: topic.parent }, children: part },
    );
  },
};

function shown({ id, title, url, children, pages }: TopicSummary): object {
  return { id, title: abridged(title), url: abridged(url, LONGEST_URL), children, pages };
}
