import { storable } from '../../database/storable.ts';
import { summarizePage } from '../../engine/hierarchy/index.ts';
import type { Page } from '../../engine/Page.ts';
import { packSummary } from './packedSummaries.ts';

/** What is learnt from a page when it arrives. */
export interface Reading {
  title: string | null;
  links: { url: string }[];
  /** Packed: only worker threads look inside it. */
  summary: Uint8Array<ArrayBuffer>;
}

export function readPageTask(page: Page): Reading {
  const summary = summarizePage(page);
  return {
    title: summary.title && storable(summary.title),
    links: [...new Set(summary.links.map(({ url }) => url))].map((url) => ({ url })),
    summary: packSummary(summary),
  };
}
