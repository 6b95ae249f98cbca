import { LRUCache } from 'lru-cache';
import { groupBy } from '../../../engine/collections.ts';
import { placeIn, placesIn, type Layout } from '../../../engine/layout/layoutOf.ts';
import { share } from '../../../engine/statistics.ts';
import { listOf } from '../series.ts';

/** A page that `misfits` lacks the places of its template's content. An `alien` one lacks its menus too. */
export type Fit = 'fits' | 'misfits' | 'alien';

const MAX_TEMPLATES = 1000;
const MAX_SAMPLES = 8;
const MIN_SAMPLES = 3;
/** Fewer places than this are shared by chance. */
const MIN_PLACES = 3;
const MOST = 3 / 4;

/** What the sound pages of a crawl look like, for each folder of addresses and for each list. */
export class Templates {
  readonly #samples = new LRUCache<string, Layout[]>({ max: MAX_TEMPLATES });

  learn(url: string, layout: Layout, isList: boolean): void {
    for (const key of isList ? [folderOf(url), listOf(url)] : [folderOf(url)]) {
      const samples = this.#samples.get(key) ?? [];
      if (samples.length < MAX_SAMPLES) this.#samples.set(key, [...samples, layout]);
    }
  }

  /** Undefined if too little is known. One page of a list is enough to say what a later one looks like. */
  fitOf(url: string, layout: Layout, isLaterPage: boolean): Fit | undefined {
    const samples = this.#samples.get(isLaterPage ? listOf(url) : folderOf(url)) ?? [];
    if (samples.length < (isLaterPage ? 1 : MIN_SAMPLES)) return undefined;
    const usual = groupBy(
      samples.flatMap((sample) => Array.from(sample)),
      placeIn,
    ).filter(({ length }) => length >= MOST * samples.length);
    const content = usual.filter((entries) => new Set(entries).size > 1);
    const own = new Set(placesIn(layout));
    const held = (places: number[][]): number => share(places, ([entry]) => own.has(placeIn(entry)));
    if (usual.length > MIN_PLACES && held(usual) <= 1 - MOST) return 'alien';
    if (content.length < MIN_PLACES) return undefined;
    return held(content) >= MOST ? 'fits' : held(content) < 1 / 2 ? 'misfits' : undefined;
  }
}

/** The same for addresses that differ only in their last segment, or in the values of their parameters. */
function folderOf(url: string): string {
  const { origin, pathname, search, searchParams } = new URL(url);
  if (search) return `${origin}${pathname}#${[...searchParams.keys()].join()}`;
  return origin + pathname.replace(/[^/]+\/?$/, '').replace(/\d+/g, '0');
}
