import { isFromJson } from '../../isFromJson.ts';
import { commonest, mean, share } from '../../statistics.ts';
import type { Field } from '../alignment/alignRecords.ts';
import { encodeText } from '../encoding/encodeText.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { isHighlight } from '../page/isHighlight.ts';
import { commonAncestor, lineage, textNodes } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isInRunningText } from '../page/runs.ts';
import type { Slot } from '../rules/Rule.ts';
import type { TextEncoding } from '../encoding/encodings.ts';
import { attributeOf } from '../rules/valueAt.ts';
import type { Draft } from './newSlot.ts';
import { holdRangesOfAmounts, splitAfterLabel, splitAtFigures, splitAtSeparators } from './splitCompound.ts';
import { splitMarkup } from './splitMarkup.ts';
import { encodingsBelow, hasSeveralTexts, partsOf } from './splitSlot.ts';
import { splitText } from './splitText.ts';

/** A slot that fewer records than this have is offered, but not selected. */
const MIN_FILL = 0.1;
/** Values clearly share their delimiters if this share of them have the same ones, and they are this many. */
const CLEARLY = 0.7;
const MIN_VALUES = 3;
/** Longer text is prose, whose punctuation is its own. */
const LONGEST_COMPOUND = 160;
/** Short values with one delimiter, any number of times, are lists. */
const LONGEST_LIST = 40;
/** From one time or price to another. */
const RANGE =
  /^(?:(?:\p{Sc} ?\d[\d.,]*|\d[\d.,:]* ?(?:[apAP]\.?[mM]\.?|\p{Sc})|\d\d?:\d\d)(?: ?[-–—~] ?(?=.)|$)){2}$/u;
/** It ends in words, and its dates and punctuation are its own. */
const SENTENCE = /(?: \p{Ll}+){3}[.!?]$/u;
/** It ends in the code of a state or a country. */
const PLACE = /^[^\d:]*(?:^|, )[A-Z]{2,3}$/;
/** Brackets and quotation marks alone are part of what they stand in. */
const SEPARATORS = /[^()[\]{}"“”„‘’«»（）【】「」『』《》]/;

/** What the slots of one rule are refined with. */
interface Refinement {
  /** Words that open every value are left on, as in "Signed copy 3", unless a colon shows them to be a label. */
  keepsWording: boolean;
  /** Those of the slots that are selected so far. */
  addresses: Set<string>;
}

/** What a person would do to a rule's slots: drill down where values share a build, then select what varies. */
export function refineSlots(slots: Slot[], drafts: Draft[], { keepsWording = false } = {}): Slot[] {
  const refinement = { keepsWording, addresses: new Set<string>() };
  return slots.map((slot, index) => refineSlot(slot, drafts[index], refinement));
}

function refineSlot(slot: Slot, draft: Draft, refinement: Refinement): Slot {
  const values = draft.values.flat();
  if (values.length === 0 || !claim(values, refinement.addresses)) return slot;
  if (isFromJson(values[0].page.document.source) && isOneElement(values)) return { ...slot, selected: true };
  if (slot.folded || slot.fill < MIN_FILL) return slot;
  const parts =
    slot.multiple || values.every(isAtomic) || share(values, isDate) >= CLEARLY
      ? []
      : clearParts(slot, values, refinement);
  if (!parts.some((part) => part.selected || part.drilled)) return { ...slot, selected: true };
  const [only, ...others] = parts.filter((part) => !part.folded);
  const named = (part: Slot): Slot =>
    part === only && others.length === 0
      ? { ...part, suggestedName: part.suggestedName ?? slot.suggestedName }
      : part;
  return { ...slot, drilled: true, parts: parts.map(named) };
}

function isOneElement(values: Excerpt[]): boolean {
  return values.every(({ range }) => range.to - range.from <= 2);
}

function isAtomic(value: Excerpt): boolean {
  const isListing = value.page.document.name(value.range.from) === 'pre' && value.source === 'nodes';
  return (
    isListing ||
    value.source === 'markup' ||
    tokenClass(valueOf(value)) !== 'text' ||
    RANGE.test(valueOf(value))
  );
}

/** Among dates, a "Yesterday, 13:41" is one too. */
function isDate(value: Excerpt): boolean {
  return tokenClass(valueOf(value)) === 'date';
}

/** Two slots often lead to one address, as a picture and a title do. Only the first is selected. */
function claim(values: Excerpt[], taken: Set<string>): boolean {
  if (values[0].source !== 'markup') return true;
  const key = values.map(({ text }) => text).join('\n');
  return !taken.has(key) && Boolean(taken.add(key));
}

function clearParts(slot: Slot, values: Excerpt[], refinement: Refinement): Slot[] {
  const refined = (encoding: Slot['encoding'], drafts: Draft[]): Slot[] =>
    partsOf(slot, encoding, drafts).map((part, index) => refineSlot(part, drafts[index], refinement));
  const { isXml } = values[0].page.document;
  if (
    (isXml || (slot.encoding === 'block-tag' && values.length > 1)) &&
    encodingsBelow(slot, values).includes('all-tag')
  ) {
    const { drafts } = splitMarkup(
      values,
      'all-tag',
      (fields) => hasSeveralTexts(fields) && isRegular(fields, values),
    );
    const texts = drafts.filter((own) => attributeOf(own) === null);
    if (texts.length > 1 || texts.some(({ multiple }) => multiple)) return refined('all-tag', drafts);
  }
  if (values.length < 2 || slot.suggestedType !== 'text' || meanLength(values) > LONGEST_COMPOUND) return [];
  const [encoding, drafts] = textParts(slot, values, refinement);
  return refined(encoding, drafts);
}

/** The surest way to split comes first. Its parts are then split further. */
function textParts(slot: Slot, values: Excerpt[], { keepsWording }: Refinement): [TextEncoding, Draft[]] {
  const isOwnWording = share(values, isTitle) > 0.5;
  if (share(values, ({ text }) => SENTENCE.test(text)) >= CLEARLY) return ['word', []];
  const aligned = (encoding: TextEncoding): Draft[] =>
    encoding !== slot.encoding && sharesDelimiters(values, encoding)
      ? splitText(values, encoding).drafts
      : [];
  const ways: [TextEncoding, () => Draft[]][] = isOwnWording
    ? []
    : [
        ['paragraph', () => aligned('paragraph')],
        ['word', () => (values.length < MIN_VALUES ? [] : splitAtSeparators(values))],
        ['word', () => splitAfterLabel(values, keepsWording)],
        ['phrase', () => (holdRangesOfAmounts(values) ? [] : unlessOneName(aligned('phrase'), values))],
        ['word', () => splitAtFigures(values)],
      ];
  for (const [encoding, split] of ways) {
    const drafts = split();
    if (drafts.length > 0) return [encoding, drafts];
  }
  return ['word', isOwnWording ? splitAtFigures(values) : []];
}

/** Punctuation between mere words is their own, as in "Reno, NV". It parts fields only around a figure, a label or a list. */
function unlessOneName(drafts: Draft[], values: Excerpt[]): Draft[] {
  const isWords = ({ values: parts, multiple, suggestedName }: Draft): boolean =>
    !multiple &&
    suggestedName === null &&
    share(parts.flat(), ({ text }) => tokenClass(text) === 'text') > 0.5;
  const hasOnlyCommas = /^[,，()]+$/.test(
    commonest(values.map((value) => delimitersOf(value, 'phrase'))) ?? '',
  );
  const arePlaces = share(values, ({ text }) => PLACE.test(text)) > 0.5;
  return arePlaces || (hasOnlyCommas && drafts.every(isWords)) ? [] : drafts;
}

/** Whether tags divide the values alike. Words in bold, such as a search engine's matches, fall differently in each. */
function isRegular(fields: Field[], values: Excerpt[]): boolean {
  const cellsOf = ({ cells }: Field): { page: PageIndex; node: number }[] =>
    cells.flatMap((own, row) => own.map(({ from }) => ({ page: values[row].page, node: from })));
  const isSteady = (field: Field): boolean =>
    share(field.cells, ({ length }) => length > 0) >= CLEARLY ||
    field.cells.some(([cell], row) => cell && isMarkedIn(values[row], cell.from));
  const texts = fields.filter(({ attribute }) => attribute === null);
  if (texts.flatMap(cellsOf).some(({ page, node }) => isHighlight(page, node))) return false;
  if (texts.some((field) => share(cellsOf(field), ({ page, node }) => continuesWord(page, node)) > 0.5))
    return false;
  const optional = texts
    .filter(({ cells }) => share(cells, ({ length }) => length > 0) < CLEARLY)
    .flatMap(cellsOf);
  if (optional.some(({ page, node }) => isInRunningText(page.document, node))) return false;
  const stray = texts.filter((field) => !isSteady(field)).flatMap(cellsOf);
  const emphases = optional.filter(
    ({ page, node }) =>
      /^(b|strong|em|mark)$/.test(page.document.name(node)) && page.document.after(node) <= node + 2,
  );
  const outlines = values.map((_, row) => texts.map(({ cells }) => Math.min(1, cells[row].length)).join(''));
  const mayBeProse = emphases.length > MIN_FILL * values.length || meanLength(values) > LONGEST_COMPOUND;
  if (mayBeProse && texts.filter(isSteady).length < 2) return false;
  return (
    stray.length <= (1 - CLEARLY) * texts.flatMap(cellsOf).length &&
    (!mayBeProse || commonest(outlines, CLEARLY) !== undefined)
  );
}

/** Whether bare text goes on with the word that an element began, as it does after a drop capital. */
function continuesWord(page: PageIndex, node: number): boolean {
  const { document } = page;
  if (!document.isText(node) || document.isSpaced(node) || !/^\p{Ll}/u.test(page.text(node))) return false;
  return document.isText(node - 1) && /\p{L}$/u.test(page.text(node - 1));
}

function isMarkedIn(value: Excerpt, node: number): boolean {
  const { page, range } = value;
  const parent = page.document.parent(node);
  const isPart = parent >= range.from && page.text(parent) !== valueOf(value);
  return page.marks(node).length > 0 || (isPart && page.marks(parent).length > 0);
}

export function sharesDelimiters(values: Excerpt[], encoding: TextEncoding): boolean {
  if (values.length < MIN_VALUES || meanLength(values) > LONGEST_COMPOUND) return false;
  const delimiters = values.map((value) => delimitersOf(value, encoding));
  const isList =
    meanLength(values) < LONGEST_LIST &&
    new Set(delimiters.join('')).size === 1 &&
    new Set(delimiters).size > 2;
  return (
    (isList && share(delimiters, Boolean) >= 0.5) || SEPARATORS.test(commonest(delimiters, CLEARLY) ?? '')
  );
}

function delimitersOf({ text }: Excerpt, encoding: TextEncoding): string {
  return encodeText(text, encoding)
    .filter((token) => token.isDelimiter)
    .map((token) => token.text)
    .join('');
}

/** A title's punctuation is its author's, not the template's. */
function isTitle({ page, range }: Excerpt): boolean {
  const texts = textNodes(page.document, range);
  const above = lineage(
    page.document,
    commonAncestor(page.document, texts[0], texts[texts.length - 1]),
  ).slice(0, 4);
  return above.some((node) => /^(a|h\d)$/.test(page.document.name(node)));
}

function meanLength(values: Excerpt[]): number {
  return mean(values.map(({ text }) => text.length));
}
