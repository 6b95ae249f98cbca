import { groupBy } from '../../collections.ts';
import { learnFrame } from '../../content/index.ts';
import type { Document } from '../../html/index.ts';
import { COLUMN_TYPES, STANDARD_COLUMNS, type Kind, type StandardColumn } from '../../reading/index.ts';
import { commonest, share } from '../../statistics.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { StandardPlace } from '../rules/Place.ts';
import { RANGE_TOPS, readStandard, subjectOf } from '../rules/readStandard.ts';
import type { Slot } from '../rules/Rule.ts';
import { newSlot } from '../training/newSlot.ts';

/** A value that fewer of a template's pages have is more likely misread than rare. */
const MIN_FILL = 0.25;
const PARAGRAPH_LENGTH = 100;
const MIN_PARAGRAPHS = 5;
/** However few things have these today, more may tomorrow. */
const OCCASIONAL: StandardColumn[] = [
  'price_max',
  'old_price',
  'salary_min',
  'salary_max',
  'availability',
  'variants',
];
const AMOUNTS: StandardColumn[] = ['price', 'price_max', 'old_price', 'salary_min', 'salary_max'];

/** What most of some pages are. */
export function kindOfPages(records: Excerpt[]): Kind {
  return (
    commonest(
      records.map(({ page }) => subjectOf(page).kind),
      0.5,
    ) ?? 'other'
  );
}

/** The standard columns of a kind. A manual's chapters are of none, but have a text as articles do. */
function columnsOfPages(kind: Kind, records: Excerpt[]): readonly StandardColumn[] {
  const hasText = ({ page }: Excerpt): boolean => subjectOf(page).kind === 'article' || runsOn(page.document);
  return kind === 'other' && share(records, hasText) >= MIN_FILL
    ? [...STANDARD_COLUMNS[kind], 'markdown']
    : STANDARD_COLUMNS[kind];
}

/** Whether one element has many long paragraphs. Reviews and comments have an element each. */
function runsOn(document: Document): boolean {
  const paragraphs = document.elements('p').filter((node) => document.text(node).length > PARAGRAPH_LENGTH);
  return groupBy(paragraphs, (node) => document.parent(node)).some(({ length }) => length >= MIN_PARAGRAPHS);
}

/** The standard columns that pages of a kind have, though they be the same on all of them. */
export function pageSlots(kind: Kind, records: Excerpt[], columns = columnsOfPages(kind, records)): Slot[] {
  const currency = commonest(
    records.flatMap(({ page }) => subjectOf(page, kind).answers.price?.currency ?? []),
    1,
  );
  return columns.flatMap((column) => {
    const frame = column === 'markdown' && {
      frame: [...learnFrame(records.map(({ page }) => page.document))],
    };
    const [slot] = slotOf({ kind: 'standard', of: kind, column, ...frame }, records);
    // A description or a picture that every page has is the site's own.
    const isOfSite =
      slot?.folded &&
      /^(title|image|description)$/.test(column) &&
      records.some(({ page }) => page !== records[0].page);
    return slot && !isOfSite
      ? { ...slot, folded: false, ...(AMOUNTS.includes(column) && currency && { currency }) }
      : [];
  });
}

/** The amounts of a list's records, and their stock. */
export function cardSlots(kind: Kind, records: Excerpt[]): Slot[] {
  const slots = STANDARD_COLUMNS[kind]
    .filter((column) => AMOUNTS.includes(column) || column === 'availability')
    .flatMap((column) => slotOf({ kind: 'standard', of: kind, column }, records));
  return slots.map((slot) => ({ ...slot, folded: false }));
}

function slotOf(place: StandardPlace, records: Excerpt[]): Slot[] {
  const { column } = place;
  const values = records.map((record) => readStandard(place, record));
  const fill = share(values, ({ length }) => length);
  if (fill === 0 || (fill < MIN_FILL && !OCCASIONAL.includes(column))) return [];
  const type = COLUMN_TYPES[column];
  const top = RANGE_TOPS[column];
  const lacksTop =
    top && records.every((record) => readStandard({ ...place, column: top }, record).length === 0);
  const slot = newSlot(column, 'all-tag', {
    places: [lacksTop ? { ...place, takesRange: true } : place],
    multiple: type === 'list' || type === 'variants',
    values,
    suggestedName: column,
  });
  const suggestedType = type === 'list' || type === 'variants' ? 'text' : type;
  return [
    {
      ...slot,
      role: column,
      suggestedName: column,
      suggestedType,
      type: column === 'markdown' ? 'markdown' : 'text',
      selected: true,
    },
  ];
}
