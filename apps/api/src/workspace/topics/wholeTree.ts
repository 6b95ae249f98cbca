import { Prisma } from '../../database/generated/client.ts';
import type { Transaction } from '../../database/openDatabase.ts';
import { labelled } from '../../tables/trees/labelled.ts';
import type { TreeTopic } from '../../tables/trees/walkTree.ts';
import { PINNED } from './listTopics.ts';

/** A person's decision is certain. */
export const CONFIDENCE = Prisma.sql`CASE WHEN ${PINNED} THEN 1 ELSE topic.confidence END`;

/** Its `parent` is an id. */
export interface StoredTopic extends TreeTopic {
  id: string;
  name: string | null;
}

/** All of a project's topics as they stood at one moment, in the order that their pages came. */
export async function wholeTree(prisma: Transaction, projectId: string): Promise<TreeTopic[]> {
  return asTreeTopics(
    await prisma.$queryRaw<StoredTopic[]>`
      SELECT id, url, "parentId" AS parent, name, title, ${CONFIDENCE} AS confidence
      FROM "Topic" topic JOIN "Page" ON id = "pageId"
      WHERE topic."projectId" = ${projectId}::uuid AND listed ORDER BY topic.position`,
  );
}

/** Gives topics the names that people gave them, and their parents by address. */
export function asTreeTopics<Topic extends StoredTopic>(topics: Topic[]): Topic[] {
  const urlOf = new Map<string | null, string>(topics.map(({ id, url }) => [id, url]));
  return labelled(topics).map((topic) => ({
    ...topic,
    parent: urlOf.get(topic.parent) ?? null,
    title: topic.name ?? topic.title,
    label: topic.name ?? topic.label,
  }));
}
