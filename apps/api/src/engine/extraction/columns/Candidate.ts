import { cached } from '../../collections.ts';
import { ROOT } from '../../html/index.ts';
import { meaningsOf } from '../../reading/index.ts';
import { commonest, mean, share, spread } from '../../statistics.ts';
import { labelBefore, looksLikeLabel, opensPair } from '../locating/labels.ts';
import { Scope } from '../locating/Scope.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { commonAncestor, lineage, textNodes } from '../page/NodeRange.ts';
import { isCell } from '../page/TableGrid.ts';
import { readSlots } from '../rules/readSlots.ts';
import type { Slot } from '../rules/Rule.ts';
import { attributeOf } from '../rules/valueAt.ts';

/** One record's first value in a column. */
export interface Sighting {
  value: Excerpt;
  text: string;
  record: Excerpt;
  /** The elements around it, from the innermost up to its record's. */
  holders: number[];
}

/** Clues are measured on so many of a column's values. */
const MEASURED = 8;
/** How far above a value a class still names it. */
const NAMING_LEVELS = 3;

/** A slot at any depth that may become a column, with what the training records have in it. */
export class Candidate {
  readonly slot: Slot;
  readonly parent: Candidate | undefined;
  /** For each record. */
  readonly values: Excerpt[][];
  /** For each record, or '' where it has no value. */
  readonly texts: string[];
  readonly fill: number;
  readonly attribute: string | null;
  readonly sightings: Sighting[];
  readonly #known = new Map<string, string>();

  constructor(slot: Slot, values: Excerpt[][], records: Excerpt[], parent?: Candidate) {
    this.slot = slot;
    this.parent = parent;
    this.values = values;
    this.texts = values.map((own) => own.map(valueOf).join('\n'));
    this.fill = share(this.texts, Boolean);
    this.attribute = attributeOf(slot) ?? parent?.attribute ?? null;
    const rows = [...values.keys()].filter((row) => values[row].length > 0);
    this.sightings = spread(rows, MEASURED).map((row) => {
      const [value] = values[row];
      return { value, text: valueOf(value), record: records[row], holders: holdersOf(value, records[row]) };
    });
  }

  get isAddress(): boolean {
    return this.attribute === 'href' || this.attribute === 'src' || this.slot.suggestedType === 'url';
  }

  /** Whether it is drilled down by its tags, and not by its punctuation. */
  get hasTaggedParts(): boolean {
    return this.slot.drilled && this.slot.parts.some(({ encoding }) => encoding === 'all-tag');
  }

  /** The share of its values that differ. */
  get variety(): number {
    const filled = this.texts.filter(Boolean);
    return new Set(filled).size / (filled.length || 1);
  }

  get length(): number {
    return mean(this.sightings.map(({ text }) => text.length));
  }

  /** The classes and the like around most of its values. */
  get names(): string {
    return cached(this.#known, 'names', () => {
      const marksOf = ({ value, record, holders }: Sighting): string[] =>
        holders
          .slice(0, NAMING_LEVELS)
          .flatMap((node, level) => (level > 0 && node === record.range.from ? [] : value.page.marks(node)));
      const marks = this.sightings.map(marksOf);
      return [...new Set(marks.flat())]
        .filter((mark) => share(marks, (own) => own.includes(mark)) >= 0.5)
        .join(' ');
    });
  }

  /** The words by which the page itself calls it, in a header or a label. Nothing if it has none. */
  get label(): string {
    return cached(this.#known, 'label', () => {
      const name = this.slot.suggestedName ?? '';
      const isCutAfterIt = ({ record }: Sighting): boolean =>
        this.slot.places[0]?.kind === 'text' && record.text.includes(name);
      if (name && this.share(isCutAfterIt) > 0.5 && this.parent?.slot.suggestedName !== name) return name;
      return commonest(this.sightings.map(labelOf), 0.6) ?? '';
    });
  }

  /** Whether its label has that meaning, in any language. */
  means(meaning: string): boolean {
    return meaningsOf(this.label).some((own) => own === meaning) || this.label.toLowerCase() === meaning;
  }

  share(test: (sighting: Sighting) => unknown): number {
    return share(this.sightings, test);
  }

  /** The share of its values that lie in such a tag. */
  shareIn(tag: RegExp): number {
    return this.share(({ value, holders }) =>
      holders.some((node) => tag.test(value.page.document.name(node))),
    );
  }

  isPartOf(other: Candidate): boolean {
    return this.parent !== undefined && (this.parent === other || this.parent.isPartOf(other));
  }
}

/** Every slot at every depth, each before its parts. */
export function candidatesOf(slots: Slot[], records: Excerpt[], parent?: Candidate): Candidate[] {
  const holders = parent?.values ?? records.map((record) => [record]);
  const results = holders.map((own) => own.map((holder) => readSlots(slots, holder)));
  return slots.flatMap((slot, index) => {
    const values = results.map((own) => own.flatMap((result) => result[index].excerpts));
    const candidate = new Candidate(slot, values, records, parent);
    return [candidate, ...(slot.drilled ? candidatesOf(slot.parts, records, candidate) : [])];
  });
}

function holdersOf({ page: { document }, range, source }: Excerpt, record: Excerpt): number[] {
  const texts = source === 'markup' ? [] : textNodes(document, range);
  const inner =
    texts.length > 0
      ? commonAncestor(document, document.parent(texts[0]), texts[texts.length - 1])
      : range.from;
  return lineage(document, inner).filter((node) => node >= record.range.from && node > ROOT);
}

function labelOf({ value, record, holders }: Sighting): string {
  const { page, range, source } = value;
  if (source === 'markup') return '';
  const cell = holders.find((node) => isCell(page.document, node));
  const isFirstInCell = cell !== undefined && page.firstText(cell) >= range.from;
  const header = isFirstInCell ? page.gridOf(page.document.parent(cell))?.headerOf(cell) : undefined;
  if (header !== undefined) return page.text(header);
  const before = labelBefore(new Scope(page, record.range), range.from);
  return looksLikeLabel(page, before) || opensPair(page, before)
    ? page.text(before).replace(/\s*[:：]$/, '')
    : '';
}
