import { cached } from '../../collections.ts';
import { countEach } from '../../statistics.ts';
import { isMark } from '../page/marksOf.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isInRunningText } from '../page/runs.ts';
import { isCell } from '../page/TableGrid.ts';

/** A record's first nodes are enough to tell what it is. */
const MAX_NODES = 600;
/** A trait is part of the skeleton if this share of the records have it. */
const USUAL = 0.7;
/** A record has at least this share of the skeleton. */
const MIN_FIT = 0.6;
const MIN_SPARSE_FIT = 0.3;
/** A class says more about what a record is than a tag does. */
const MARK_WEIGHT = 2;

/** A cell of so many nodes may be a record of a grid. */
const MIN_TILE_NODES = 7;
/** Rival lists ask about the same ranges, but a huge list must not fill the memory. */
const MAX_REMEMBERED = 2000;

const known = new WeakMap<PageIndex, PageTraits>();

/** What the ranges of a page are built of, as traits: `li>h2` for a tag in its parent, and marks like `.price`. */
export class PageTraits {
  private readonly page: PageIndex;
  private readonly traits: (string[] | undefined)[];
  private readonly recent = new Map<number, Set<string>>();
  private readonly pairs = new Map<string, Map<string, string>>();

  private constructor(page: PageIndex) {
    this.page = page;
    this.traits = new Array(page.document.size);
  }

  static of(page: PageIndex): PageTraits {
    let pageTraits = known.get(page);
    if (!pageTraits) known.set(page, (pageTraits = new PageTraits(page)));
    return pageTraits;
  }

  traitsIn({ from, to }: NodeRange): Set<string> {
    if (this.recent.size > MAX_REMEMBERED) this.recent.clear();
    return cached(this.recent, from * this.traits.length + to, () => this.collect(from, to));
  }

  private collect(from: number, to: number): Set<string> {
    const traits = new Set<string>();
    const { document } = this.page;
    for (let node = from; node < Math.min(to, from + MAX_NODES); node++) {
      if (node > from && (!document.isShown(node) || isInRunningText(document, node)))
        node = document.after(node) - 1;
      else for (const trait of (this.traits[node] ??= this.traitsOf(node))) traits.add(trait);
    }
    const isTile = isCell(document, from) && to === document.after(from) && to - from >= MIN_TILE_NODES;
    // A cell that is a record by itself is the same in any column of its grid.
    return isTile ? new Set([...traits].map((trait) => trait.replace(/\btd\d+/g, 'td'))) : traits;
  }

  /** The records that fit, and their like-named siblings that differ from them only in their classes or an empty cell. */
  fitting(records: NodeRange[], skeleton: string[]): NodeRange[] {
    const { page } = this;
    const familyOf = ({ from }: NodeRange): string => `${page.document.parent(from)} ${page.kind(from)}`;
    const verdicts = records.map((record) => this.fits(record, skeleton));
    if (!verdicts.includes(false)) return records;
    const families = new Set(records.filter((_, index) => verdicts[index]).map(familyOf));
    const tags = skeleton.filter((trait) => !isMark(trait));
    return records.filter(
      (record, index) =>
        verdicts[index] ||
        (families.has(familyOf(record)) &&
          (this.fits(record, tags, 1) || this.isSparseRow(record, skeleton))),
    );
  }

  /** Whether a range is built as records with this skeleton are, and is not a table's header. */
  fits(range: NodeRange, skeleton: string[], least: number = MIN_FIT): boolean {
    const { page } = this;
    const { document } = page;
    const shows = (node: number): boolean =>
      document.isXml || document.isText(node) || (document.name(node) === 'img' && document.isShown(node));
    let shown = range.from;
    while (shown < range.to && !shows(shown)) shown++;
    if (shown === range.to || page.isHeaderRow(range.from)) return false;
    return fitOf(this.traitsIn(range), skeleton) >= least;
  }

  /** A row with every cell of the others, and next to nothing that they lack. */
  private isSparseRow(range: NodeRange, skeleton: string[]): boolean {
    const cells = skeleton.filter((trait) => trait.startsWith('tr>td'));
    if (this.page.document.name(range.from) !== 'tr' || cells.length < 2) return false;
    const traits = this.traitsIn(range);
    return (
      cells.every((cell) => traits.has(cell)) &&
      [...traits].every((trait) => skeleton.includes(trait)) &&
      this.fits(range, skeleton, MIN_SPARSE_FIT)
    );
  }

  private traitsOf(node: number): string[] {
    const { document } = this.page;
    const parent = this.nameOf(document.parent(node));
    const name = this.nameOf(node);
    const pair = cached(
      cached(this.pairs, parent, () => new Map<string, string>()),
      name,
      () => `${parent}>${name}`,
    );
    return [pair, ...this.page.marks(node)];
  }

  /** A cell is named by its column too, since rows differ in little else. */
  private nameOf(node: number): string {
    const { document } = this.page;
    return isCell(document, node) ? `td${this.page.standing(node).rank}` : document.name(node);
  }
}

/** The traits that most of the records have. */
export function skeletonOf(records: Set<string>[]): string[] {
  const counts = countEach(records.flatMap((traits) => [...traits]));
  return [...counts].filter(([, count]) => count >= USUAL * records.length).map(([trait]) => trait);
}

/** The share of the skeleton that is among the traits. */
export function fitOf(traits: Set<string>, skeleton: string[]): number {
  let [held, total] = [0, 0];
  for (const trait of skeleton) {
    const weight = isMark(trait) ? MARK_WEIGHT : 1;
    total += weight;
    if (traits.has(trait)) held += weight;
  }
  return held / (total || 1);
}
