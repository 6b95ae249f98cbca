import { inferFromSummaries, type HierarchyMethod, type PageSummary } from '../../engine/hierarchy/index.ts';
import type { OnProgress } from '../../engine/Progress.ts';
import type { Inferred } from './settleTree.ts';

export interface Method {
  method: HierarchyMethod;
  lambda?: number;
  gamma?: number;
}

export interface SummarizedPage {
  id: string;
  url: string;
  aliases: string[];
  summary: string;
  /** Where a person has put it. */
  pinnedUnderId: string | null;
}

export function inferTask(
  { pages, rootId, ...method }: Method & { pages: SummarizedPage[]; rootId: string },
  onProgress: OnProgress,
): Inferred {
  const urlOf = new Map(pages.map(({ id, url }) => [id, url]));
  const idOf = new Map(pages.map(({ id, url }) => [url, id]));
  const summaries = pages.map(({ summary, url, aliases }) => {
    const parsed: PageSummary = JSON.parse(summary);
    return { ...parsed, url, aliases };
  });
  const corrections = pages.flatMap(({ url, pinnedUnderId }) => {
    const parent = pinnedUnderId && urlOf.get(pinnedUnderId);
    return parent ? [{ url, parent }] : [];
  });

  const topics = inferFromSummaries(summaries, {
    ...method,
    root: urlOf.get(rootId),
    corrections,
    onProgress,
  });
  return new Map(
    topics.map(({ parent, confidence }, index) => [
      pages[index].id,
      { inferredParentId: (parent && idOf.get(parent)) ?? null, confidence },
    ]),
  );
}
