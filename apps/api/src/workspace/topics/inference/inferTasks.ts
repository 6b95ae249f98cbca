import { storable } from '../../../database/storable.ts';
import { inBatches } from '../../../engine/collections.ts';
import {
  HIERARCHY_METHODS,
  inferFromSummaries,
  type HierarchyMethod,
} from '../../../engine/hierarchy/index.ts';
import type { OnProgress } from '../../../engine/Progress.ts';
import { groupByTemplate } from '../../../engine/layout/groupByTemplate.ts';
import type { Inferred } from '../updateTopics.ts';
import { unpackSite, type PackedSite, type StoredPage } from './unpackSite.ts';

export interface InferenceInput {
  site: PackedSite;
  method: HierarchyMethod;
  lambda?: number;
  gamma?: number;
}

/** Rows for one statement each, as JSON, so that the thread that answers requests need not look into them. */
export type RowBatches = string[];

const ROWS_AT_ONCE = 5000;

function asRowBatches(rows: object[]): RowBatches {
  return inBatches(rows, ROWS_AT_ONCE).map((batch) => JSON.stringify(batch));
}

function isOverruled({ pinnedUnderId, dismissedParentIds }: StoredPage, parentId: string | null): boolean {
  return pinnedUnderId !== null || (dismissedParentIds ?? []).some((id) => id === parentId);
}

export function inferTask(
  { site, ...method }: InferenceInput,
  onProgress: OnProgress,
): { inferred: Map<string, Inferred>; evidence: RowBatches } {
  const { summaries, root, corrections, idOf } = unpackSite(site);
  const topics = inferFromSummaries(summaries, { ...method, root, corrections, onProgress });
  const templates = groupByTemplate(summaries.map(({ layout }) => layout));

  const inferred = new Map<string, Inferred>();
  const evidence: object[] = [];
  for (const [index, page] of site.pages.entries()) {
    const { parent, confidence, reasons, candidates, unreached, unlinked, copyOf, laterPageOf } =
      topics[index];
    const marks = {
      originalId: idOf(copyOf),
      laterPageOfId: idOf(laterPageOf),
      unreached,
      template: templates[index],
    };
    const inferredParentId = idOf(parent);
    if (isOverruled(page, inferredParentId)) {
      inferred.set(page.id, marks);
      continue;
    }
    inferred.set(page.id, { ...marks, inferredParentId, confidence });
    const weighed = parent === null ? [] : [{ url: parent, confidence }, ...candidates];
    const parents = weighed.map(({ url, confidence }) => ({ pageId: idOf(url), confidence }));
    evidence.push({ pageId: page.id, parents, reasons: reasons.map(storable), unlinked });
  }
  return { inferred, evidence: asRowBatches(evidence) };
}

/** The parents of the pages that follow a correction. Whatever else inference would now change is left out. */
export function suggestTask(
  { site, ...method }: InferenceInput,
  onProgress: OnProgress,
): Map<string, string | null> {
  const { summaries, root, corrections, idOf } = unpackSite(site);
  const topics = inferFromSummaries(summaries, { ...method, root, corrections, onProgress });
  return new Map(
    topics.flatMap(({ parent, follows }, index) => (follows ? [[site.pages[index].id, idOf(parent)]] : [])),
  );
}

/** Each method's parent for each page. The corrections are what they are scored against, so they are not told them. */
export function compareTask({ site, lambda, gamma }: InferenceInput, onProgress: OnProgress): RowBatches {
  const { summaries, root, idOf } = unpackSite(site);
  const parentIds = HIERARCHY_METHODS.map((method, done) => {
    onProgress({ stage: `Building the tree by ${method}`, done, total: HIERARCHY_METHODS.length });
    return inferFromSummaries(summaries, { method, lambda, gamma, root }).map(({ parent }) => idOf(parent));
  });
  const rows = site.pages.map(({ id }, index) => ({
    pageId: id,
    parentIds: parentIds.map((ids) => ids[index]),
  }));
  return asRowBatches(rows.filter(({ parentIds }) => !parentIds.includes(null)));
}
