import { cached } from '../collections.ts';
import { markdownOf } from '../content/index.ts';
import type { Page } from '../Page.ts';
import { recordSpan, spanOf, valueOf, type Excerpt } from './page/Excerpt.ts';
import { topNodes } from './page/NodeRange.ts';
import { PageIndex } from './page/PageIndex.ts';
import { columnsOf, type Column } from './rules/columns.ts';
import { eachRecord, type ReadRecord } from './rules/readRecords.ts';
import type { FoundRecord, Row, Rule, Slot, Value } from './rules/Rule.ts';
import { allSlots, selectedSlots } from './rules/slots.ts';
import { thingOf } from './rules/thingOf.ts';

interface FindOptions {
  /** `'all'` gives every slot at every depth, drilled or not. */
  slots?: 'selected' | 'all';
  withThing?: boolean;
}

/** The records of a page with their cells. */
export function findRecords(rule: Rule, page: Page, options?: FindOptions): FoundRecord[] {
  return Array.from(eachFoundRecord(rule, page, options), (read) => read());
}

/** The same as a function for each record, so that one can be counted without working out its cells. */
export function* eachFoundRecord(
  rule: Rule,
  page: Page,
  { slots = 'selected', withThing = false }: FindOptions = {},
): Generator<() => FoundRecord> {
  const wanted = slots === 'all' ? allSlots(rule) : selectedSlots(rule);
  for (const read of eachRecord(rule, new PageIndex(page), wanted))
    yield () => foundRecord(read(), wanted, withThing);
}

function foundRecord(read: ReadRecord, wanted: Slot[], withThing: boolean): FoundRecord {
  const cells: FoundRecord['cells'] = {};
  for (const slot of wanted) {
    const { excerpts = [], confidence } = read.readings.get(slot.id) ?? {};
    cells[slot.id] = {
      value: valueIn(slot, excerpts),
      spans: excerpts.map(spanOf),
      confidence: Math.round(100 * (confidence?.() ?? 1)) / 100,
    };
  }
  const { start, end } = recordSpan(read.record);
  return withThing ? { start, end, cells, thing: thingOf(read, wanted) } : { start, end, cells };
}

export interface ExtractOptions {
  /** Adds `_text`, all of the record's visible text. */
  withText?: boolean;
  /** Adds `_thing`, which is the same in each listing of one thing. */
  withThing?: boolean;
}

const layouts = new WeakMap<Rule, { slots: Slot[]; columns: Column[]; blank: Row }>();

/** The records of a page as rows, keyed by the headers of the rule's columns. */
export function extract(rule: Rule, page: Page, { withText, withThing }: ExtractOptions = {}): Row[] {
  const { slots, columns, blank } = cached(layouts, rule, () => {
    const own = columnsOf(rule);
    return { slots: selectedSlots(rule), columns: own, blank: blankRow(own.map(({ header }) => header)) };
  });
  return Array.from(eachRecord(rule, new PageIndex(page), slots), (readRecord) => {
    const read = readRecord();
    const row: Row = { ...blank, _url: page.url };
    slots.forEach((slot, index) => {
      row[columns[index].header] = valueIn(slot, read.readings.get(slot.id)?.excerpts ?? []);
    });
    if (withText) row._text = valueOf(read.record);
    if (withThing) row._thing = thingOf(read, slots) ?? null;
    return row;
  });
}

/** Rows that are copied from one blank are quick to make, and a header such as `__proto__` is one like any other. */
export function blankRow(headers: string[]): Row {
  return { _url: '', ...Object.fromEntries(headers.map((header) => [header, null])) };
}

function valueIn({ multiple, type }: Slot, excerpts: Excerpt[]): Value {
  const texts = excerpts.map(type === 'markdown' ? markdownIn : valueOf);
  // A slot that was single in all its training records still loses no value of a record that has several.
  return multiple || texts.length > 1 ? texts : (texts[0] ?? null);
}

/** The main content is Markdown already. */
function markdownIn({ page, range, text, source }: Excerpt): string {
  return source === 'nodes' ? markdownOf(page.document, topNodes(page.document, range), page.baseUrl) : text;
}
