import { groupBy } from '../collections.ts';
import { learnFrame, type Frame } from '../content/index.ts';
import { readDocument } from '../html/index.ts';
import type { Page } from '../Page.ts';
import { spread } from '../statistics.ts';

/** This many pages show what a template repeats. */
export const FRAME_PAGES = 8;

/** What the template repeats on some pages of one site, for the `frame` of `read`. */
export function frameOf(pages: readonly Page[]): Frame {
  return pages.length < 2 ? [] : learnFrame(spread(pages, FRAME_PAGES).map((page) => readDocument(page)));
}

/** The frame of each site that the pages come from, by `siteOf`. */
export function framesOf(pages: readonly Page[]): Map<string, Frame> {
  return new Map(groupBy(pages, siteOf).map((own) => [siteOf(own[0]), frameOf(own)]));
}

/** Saved files with no address count as one site. */
export function siteOf({ url }: Page): string {
  return URL.parse(url)?.host ?? '';
}
