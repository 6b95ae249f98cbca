import type { BrowserContext } from 'playwright-core';
import { z } from 'zod';
import type { Page } from '../../engine/Page.ts';
import { dataSourceOf } from './dataSourceOf.ts';
import { additionsTo } from './inPage/additionsTo.ts';
import { loadWhole, type Whole } from './loadWhole.ts';
import { OpenPage } from './OpenPage.ts';
import type { Traffic, TrafficOptions } from './Traffic.ts';
import { hasPager, turnPages, type Turned } from './turnPages.ts';

export interface Rendered
  extends
    Pick<Traffic, 'redirect' | 'setback' | 'forbidden' | 'refusal'>,
    Omit<Whole, 'hasGrown'>,
    Omit<Turned, 'first'> {
  /** The texts and links that the fetched page lacks. */
  additions: string[];
  /** The request for JSON that its list was drawn from. */
  dataSource?: string;
}

/** Runs a fetched page's scripts in a new tab, and has it load all that it will. */
export async function renderPage(
  context: BrowserContext,
  page: Page,
  options: TrafficOptions,
): Promise<Rendered> {
  const open = await OpenPage.in(context, page, options);
  const rendered = await readWhole(open, page, options.maxPages);
  await open.tab.close();
  return rendered;
}

/** All that an open page has to show, on all the pages of its list. `page` is its source. */
export async function readWhole(open: OpenPage, page: Page, maxPages?: number): Promise<Rendered> {
  const { tab, traffic } = open;
  let additions: string[] = [];
  const noteAdditions = async (): Promise<void> => {
    // The page's own scripts can change what ours give back, so it is checked.
    additions = z.array(z.string()).parse(await tab.evaluate(additionsTo, page.html));
  };
  await noteAdditions();
  const replies = await traffic.jsonReplies();
  const whole = await loadWhole(open, !(await hasPager(open)), noteAdditions);
  const { redirect, setback, forbidden, refusal } = traffic;
  const { first, ...turned } = await turnPages(open, whole, maxPages);
  // These show that pages of this kind gain by a browser, even if the first has all its text without one.
  if (first || turned.further.length > 0 || turned.next || turned.left)
    additions.push(`pages of ${page.url}`);
  const html = first ?? whole.html;
  const dataSource = dataSourceOf(replies, page.html, html);
  return { ...whole, ...turned, html, additions, dataSource, redirect, setback, forbidden, refusal };
}
