// Reads the standard columns that no place in the markup gives by itself.

import { cached } from '../../collections.ts';
import { findMainContent, markdownOf } from '../../content/index.ts';
import { ROOT } from '../../html/index.ts';
import {
  PageView,
  cardAmounts,
  cardAvailability,
  readSubject,
  type Answer,
  type Answers,
  type CardValues,
  type Kind,
  type StandardColumn,
  type Subject,
  type Variant,
} from '../../reading/index.ts';
import { lazyExcerpt, markupExcerpt, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { StandardPlace } from './Place.ts';

interface Card {
  range: Excerpt['range'];
  view: PageView;
  amounts: Partial<Record<Kind, CardValues>>;
}

const views = new WeakMap<PageIndex, { view: PageView; subjects: Map<Kind | undefined, Subject> }>();
/** Of a list's page, the record that was read last: its columns are read one after another. */
const cards = new WeakMap<PageIndex, Card>();

/** For each amount that can open a range, the column of its top. */
export const RANGE_TOPS: Partial<Record<StandardColumn, StandardColumn>> = {
  price: 'price_max',
  salary_min: 'salary_max',
};

export function readStandard(place: StandardPlace, record: Excerpt): Excerpt[] {
  const values = readColumn(place, record);
  const column = place.takesRange && RANGE_TOPS[place.column];
  const top = column ? readColumn({ ...place, column }, record).at(0) : undefined;
  return top ? values.map((low) => ({ ...low, text: `${low.text} – ${top.text}` })) : values;
}

function readColumn(place: StandardPlace, record: Excerpt): Excerpt[] {
  const page = record.page.inSight('shown');
  const { of: kind, column } = place;
  if (record.range.from > ROOT + 1 || record.range.to < page.document.size) {
    const value = valueInCard(page, record.range, place);
    return value ? [markupExcerpt(page, value.node, value.text)] : [];
  }
  if (column === 'markdown') {
    const nodes = findMainContent(page.document, { frame: place.frame });
    return nodes.length > 0
      ? [markupExcerpt(page, nodes[0], markdownOf(page.document, nodes, page.baseUrl))]
      : [];
  }
  const { answers } = subjectOf(page, kind);
  const answer = (record.variant ? { ...answers, ...answersOf(record.variant, answers) } : answers)[column];
  return answer ? excerptsOf(answer, page) : [];
}

function valueInCard(
  page: PageIndex,
  range: Card['range'],
  { of: kind, column }: StandardPlace,
): CardValues['price'] {
  let card = cards.get(page);
  if (card?.range !== range) {
    const view = new PageView(page.page, page.document, { setting: card?.view.setting, range });
    card = { range, view, amounts: {} };
    cards.set(page, card);
  }
  if (column === 'availability') return kind === 'job' ? undefined : cardAvailability(card.view);
  return (card.amounts[kind] ??= cardAmounts(card.view, kind))[column];
}

/** A product's page once for each of its variants, or as it is if it has none. */
export function withVariants(record: Excerpt): Excerpt[] {
  const value = subjectOf(record.page, 'product').answers.variants?.value;
  const variants = Array.isArray(value) ? value.filter((item) => typeof item !== 'string') : [];
  const as = (variant: Variant): Excerpt =>
    Object.assign(lazyExcerpt(record.page, record.range), { variant });
  return variants.length > 0 ? variants.map(as) : [record];
}

/** What a variant does not declare stays empty: its product's value may be another variant's. */
function answersOf(variant: Variant, { price, variants }: Answers): Answers {
  const answer = (value: Answer['value'], currency?: string): Answer => ({
    value,
    currency,
    text: '',
    declared: variants?.declared,
    chance: 1,
  });
  return {
    variants: answer([variant]),
    price: answer(variant.price, price?.currency),
    sku: answer(variant.sku),
    availability: answer(variant.availability),
  };
}

/** What a page is about: as a page of that kind, or else of the kind that it seems to be. */
export function subjectOf(page: PageIndex, kind?: Kind): Subject {
  const { view, subjects } = viewOf(page.inSight('shown'));
  const seeming = subjects.get(undefined);
  return seeming && seeming.kind === kind ? seeming : cached(subjects, kind, () => readSubject(view, kind));
}

function viewOf(page: PageIndex): { view: PageView; subjects: Map<Kind | undefined, Subject> } {
  return cached(views, page, () => ({ view: new PageView(page.page, page.document), subjects: new Map() }));
}

/** An amount is given as the page writes it, a variant by its name, and any other value in its standard form. */
function excerptsOf({ value, text, currency, shown, declared }: Answer, page: PageIndex): Excerpt[] {
  if (value === null) return [];
  const node = shown?.node ?? Math.max(declared?.node ?? ROOT, ROOT + 1);
  const items = Array.isArray(value)
    ? value.flatMap((item) => (typeof item === 'string' ? item : (item.title ?? item.sku ?? [])))
    : [currency === undefined ? plainly(value) : shown ? text : `${plainly(value)} ${currency}`];
  return items.map((item, index) => markupExcerpt(page, shown?.items?.[index] ?? node, item));
}

/** Three decimals could be read back as thousands, and four cannot. */
function plainly(value: string | number | boolean): string {
  return typeof value === 'number' ? String(value).replace(/\.\d{3}$/, '$&0') : String(value);
}
