import type { JSHandle } from 'playwright-core';
import { z } from 'zod';
import { packSource } from '../PageSpool.ts';
import { findPager, type Pager } from './inPage/findPager.ts';
import { shownItems } from './inPage/shownItems.ts';
import { loadWhole, type Whole } from './loadWhole.ts';
import { EMPTY_WAITS, type OpenPage } from './OpenPage.ts';
import { MIN_ITEMS, replacedList, type Items } from './replacedList.ts';

/** As many as a crawl takes by default. */
const MAX_PAGES = 10_000;
/** Buttons that are pressed to no effect, before the page is taken to have no pager. */
const MAX_MISSES = 3;
/** A full page of new rows is taken after this pause, without waiting for a whole quiet spell. */
const GLANCE_MS = 75;
/** How many quiet spells a list is given to change at all. */
const UNCHANGED_WAITS = 2;

const ITEMS = z.array(z.tuple([z.number(), z.array(z.tuple([z.number(), z.number()]))]));

export const LEFT = {
  posts: 'This page’s list has further pages, behind a button that posts a form, which is never pressed.',
  withheld: 'This page’s list has further pages, whose request was not sent, since it may change something.',
  failed: 'This page’s list has further pages, which the site did not give, or its robots.txt forbids.',
  limit: 'This page’s list has further pages, beyond the limit.',
  other: 'This page has a second list with further pages. Only the first list is turned through.',
};

export interface Turned {
  /** The first page, if the button only made it longer. */
  first?: string;
  /** The later pages, packed. */
  further: Uint8Array[];
  /** Where the button leads, if it only goes to another address. */
  next?: string;
  /** Why there may be more than these. */
  left?: string;
}

export async function hasPager(open: OpenPage): Promise<boolean> {
  return (await pagerOf(open, 1, 0)) !== undefined;
}

/** Presses "next" until the list has no new rows. `first` is how the first page loaded, as the others will. */
export async function turnPages(open: OpenPage, first: Whole, maxPages = MAX_PAGES): Promise<Turned> {
  const { traffic } = open;
  const turned: Turned = { further: [] };
  const seen = new Set<number>();
  let shown = await itemsOf(open);
  let list: number | undefined;

  for (let skip = 0, presses = 0; skip < MAX_MISSES;) {
    const pager = await pagerOf(open, presses + 1, skip);
    if (!pager) break;
    if (pager.posts) return { ...turned, left: LEFT.posts };
    if (presses + 1 >= maxPages) return { ...turned, left: LEFT.limit };
    open.renew();
    traffic.press = pager.isNamed ? 'turning' : 'guessed';
    traffic.withheld = traffic.hasFailed = false;
    await pager.handle.evaluate((found) => found?.press());
    const after = await awaitTurn(open, shown, list);
    if (traffic.pressedTo) return { ...turned, next: pager.isNamed ? traffic.pressedTo : undefined };

    const replaced = replacedList(shown, after);
    const kind = list ?? replaced ?? grownList(shown, after);
    const hashesIn = (items: Items): number[] =>
      kind === undefined ? [] : (items.get(kind) ?? []).map(([hash]) => hash);
    for (const hash of hashesIn(shown)) seen.add(hash);
    const isNew = hashesIn(after).some((hash) => !seen.has(hash));
    // A message that stands in for the rows is new too.
    if (!isNew || (traffic.hasFailed && hashesIn(after).length < hashesIn(shown).length)) {
      if (pager.isNamed && traffic.withheld) return { ...turned, left: LEFT.withheld };
      if (pager.isNamed && traffic.hasFailed) return { ...turned, left: LEFT.failed };
      const isSame = String(hashesIn(shown)) === String(hashesIn(after));
      if (list !== undefined)
        return { ...turned, left: isSame && replaced !== undefined ? LEFT.other : undefined };
      [shown, skip] = [after, skip + 1];
      continue;
    }

    const html = first.hasGrown ? (await loadWhole(open, false)).html : await open.html();
    const now = new Set(hashesIn(after));
    const isLonger = hashesIn(shown).every((hash) => now.has(hash));
    if (!isLonger) turned.further.push(packSource(html));
    else if (turned.further.length === 0) turned.first = html;
    else turned.further.splice(-1, 1, packSource(html));
    [list, shown] = [kind, first.hasGrown ? await itemsOf(open) : after];
    presses++;
  }
  return turned;
}

async function pagerOf(
  { tab }: OpenPage,
  number: number,
  skip: number,
): Promise<(Omit<Pager, 'press'> & { handle: JSHandle<Pager | undefined> }) | undefined> {
  const handle = await tab.evaluateHandle(findPager, { number, skip });
  const found = await handle.evaluate((pager) => pager && { isNamed: pager.isNamed, posts: pager.posts });
  return found && { ...found, handle };
}

/** The page's own scripts can change what ours give back, so it is checked. */
async function itemsOf({ tab }: OpenPage): Promise<Items> {
  return new Map(ITEMS.parse(await tab.evaluate(shownItems)));
}

/** The kind of item that has gained the most, where "next" adds to a list. */
function grownList(before: Items, after: Items): number | undefined {
  const gains = [...before]
    .filter(([, items]) => items.length >= MIN_ITEMS)
    .map(([kind, items]) => ({ kind, gain: (after.get(kind)?.length ?? 0) - items.length }));
  return gains.filter(({ gain }) => gain > 0).sort((one, other) => other.gain - one.gain)[0]?.kind;
}

/** What the page shows once the press has had its effect. A list is often emptied, or has placeholders, meanwhile. */
async function awaitTurn(open: OpenPage, before: Items, known: number | undefined): Promise<Items> {
  await open.traffic.quiet(GLANCE_MS);
  for (let waits = 0; ; waits++) {
    const after = await itemsOf(open);
    const kind = known ?? replacedList(before, after) ?? grownList(before, after);
    const [old, now] = [before, after].map(
      (items) => new Set((items.get(kind ?? 0) ?? []).map(([hash]) => hash)),
    );
    const fresh = [...now].filter((hash) => !old.has(hash)).length;
    const isEmptied = kind !== undefined && now.size === 0;
    if (open.traffic.pressedTo || (fresh > 0 && fresh >= old.size)) return after;
    if (waits >= (isEmptied ? EMPTY_WAITS : UNCHANGED_WAITS)) return after;
    await open.quiet();
  }
}
