import { constants, gzipSync } from 'node:zlib';
import { storable } from '../../database/storable.ts';
import type { Page } from '../../engine/Page.ts';
import { profilePage, type PageProfile } from '../../engine/templates/sortPages.ts';
import { digestOf } from './digestOf.ts';
import { packSummary } from './packedSummaries.ts';

/** A page in the form in which it is stored. */
export interface PackedPage {
  title: string | null;
  /** Gzipped UTF-8. */
  source: Uint8Array<ArrayBuffer>;
  /** The same for sources that differ only in their tokens. */
  digest: string;
  /** Packed: only worker threads look inside it. */
  summary: Uint8Array<ArrayBuffer>;
}

export function readPageTask(page: Page): PackedPage {
  return packPage(page, profilePage(page));
}

export function packPage({ html }: Page, summary: PageProfile): PackedPage {
  const source = storable(html);
  return {
    title: summary.title && storable(summary.title),
    source: new Uint8Array(gzipSync(source, { level: constants.Z_BEST_SPEED })),
    digest: digestOf(source),
    summary: packSummary(summary),
  };
}
