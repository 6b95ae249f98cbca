import { cached } from '../../collections.ts';
import { remembering } from '../../remembering.ts';
import { countEach, sum } from '../../statistics.ts';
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

/** A skeleton, set out for weighing many records. */
interface Scale {
  places: Map<string, number>;
  weights: number[];
  total: number;
}

const known = new WeakMap<PageIndex, PageTraits>();
const scales = new WeakMap<string[], Scale>();
const stepsFrom = remembering((parent) => remembering((name) => `${parent}>${name}`));
const inAnyColumn = remembering((trait) => trait.replace(/\btd\d+/g, 'td'));
const cellNames: string[] = [];

function cellName(column: number): string {
  return (cellNames[column] ??= `td${column}`);
}

function weightOf(trait: string): number {
  return isMark(trait) ? MARK_WEIGHT : 1;
}

function scaleOf(skeleton: string[]): Scale {
  const weights = skeleton.map(weightOf);
  return { places: new Map(skeleton.map((trait, place) => [trait, place])), weights, total: sum(weights) };
}

/** What the ranges of a page are built of, as traits: `li>h2` for a tag in its parent, and marks like `.price`. */
export class PageTraits {
  private readonly page: PageIndex;
  private readonly steps: (string | undefined)[];
  private readonly recent = new Map<number, Set<string>>();

  private constructor(page: PageIndex) {
    this.page = page;
    this.steps = new Array(page.document.size);
  }

  static of(page: PageIndex): PageTraits {
    let pageTraits = known.get(page);
    if (!pageTraits) known.set(page, (pageTraits = new PageTraits(page)));
    return pageTraits;
  }

  traitsIn({ from, to }: NodeRange): Set<string> {
    if (this.recent.size > MAX_REMEMBERED) this.recent.clear();
    return cached(this.recent, from * this.steps.length + to, () => {
      const traits = new Set<string>();
      this.someTrait({ from, to }, (trait) => void traits.add(trait));
      return traits;
    });
  }

  /** Visits a range's traits, with repeats, until one passes. */
  private someTrait({ from, to }: NodeRange, passes: (trait: string) => boolean | undefined): boolean {
    const { page } = this;
    const { document } = page;
    const isTile = isCell(document, from) && to === document.after(from) && to - from >= MIN_TILE_NODES;
    // A cell that is a record by itself is the same in any column of its grid.
    const test = isTile ? (trait: string): boolean | undefined => passes(inAnyColumn(trait)) : passes;
    for (let node = from; node < Math.min(to, from + MAX_NODES); node++) {
      if (node > from && (!document.isShown(node) || isInRunningText(document, node)))
        node = document.after(node) - 1;
      else if (test((this.steps[node] ??= this.stepTo(node))) || page.marks(node).some(test)) return true;
    }
    return false;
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
    const { places, weights, total } = cached(scales, skeleton, () => scaleOf(skeleton));
    const left = weights.slice();
    let held = 0;
    return this.someTrait(range, (trait) => {
      const place = places.get(trait);
      if (place === undefined) return false;
      held += left[place];
      left[place] = 0;
      return held / total >= least;
    });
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

  /** The node's tag in its parent's. The same names give the same string, which is then quick to look up. */
  private stepTo(node: number): string {
    return stepsFrom(this.nameOf(this.page.document.parent(node)))(this.nameOf(node));
  }

  /** A cell is named by its column too, since rows differ in little else. */
  private nameOf(node: number): string {
    const { document } = this.page;
    return isCell(document, node) ? cellName(this.page.rank(node)) : document.name(node);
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
    const weight = weightOf(trait);
    total += weight;
    if (traits.has(trait)) held += weight;
  }
  return held / (total || 1);
}
