import type { Frame } from '../../engine/content/index.ts';
import { summarizeDocument, type PageSummary } from '../../engine/hierarchy/index.ts';
import { linksOf, readDocument, type Document, type Link } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { siteOf } from '../../engine/reading/framesOf.ts';
import type { PageTask } from '../work/PageTask.ts';

export interface SiteSetting {
  frames: Map<string, Frame>;
  /** A crawl has summarized its pages already. */
  summarizes: boolean;
}

/** Reads a page once, for the tree and for a command's own ends. */
export type SiteTask<Result> = PageTask<SiteSetting, { url: string; summary?: PageSummary; result: Result }>;

interface Opened {
  page: Page;
  document: Document;
  frame?: Frame;
  links?: Link[];
  summary?: PageSummary;
}

export function siteTask<Result>(moduleUrl: string, read: (opened: Opened) => Result): SiteTask<Result> {
  return {
    moduleUrl,
    run(page, { frames, summarizes }) {
      const document = readDocument(page);
      const links = summarizes ? linksOf(document, page.url) : undefined;
      const summary = links && summarizeDocument(document, page.url, links);
      const frame = frames.get(siteOf(page));
      return { url: page.url, summary, result: read({ page, document, frame, links, summary }) };
    },
  };
}
