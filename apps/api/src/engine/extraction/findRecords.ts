import { cached } from '../collections.ts';
import { markdownOf } from '../content/index.ts';
import type { Page } from '../Page.ts';
import { recordSpan, spanOf, valueOf, type Excerpt } from './page/Excerpt.ts';
import { topNodes } from './page/NodeRange.ts';
import { PageIndex } from './page/PageIndex.ts';
import { columnsOf, type Column } from './rules/columns.ts';
import { readRecords } from './rules/readRecords.ts';
import type { Cell, FoundRecord, Row, Rule, Slot, Value } from './rules/Rule.ts';
import { allSlots, selectedSlots } from './rules/slots.ts';
import { thingOf } from './rules/thingOf.ts';

/** The records of a page with their cells. `'all'` gives every slot at every depth, drilled or not. */
export function findRecords(
  rule: Rule,
  page: Page,
  { slots = 'selected', withThing = false }: { slots?: 'selected' | 'all'; withThing?: boolean } = {},
): FoundRecord[] {
  const wanted = slots === 'all' ? allSlots(rule) : selectedSlots(rule);
  return readRecords(rule, new PageIndex(page), wanted).map((read) => {
    const { record, readings } = read;
    const cellOf = (slot: Slot): Cell => {
      const { excerpts = [], confidence } = readings.get(slot.id) ?? {};
      return {
        value: valueIn(slot, excerpts),
        spans: excerpts.map(spanOf),
        confidence: Number((confidence?.() ?? 1).toFixed(2)),
      };
    };
    return {
      ...recordSpan(record),
      cells: Object.fromEntries(wanted.map((slot) => [slot.id, cellOf(slot)])),
      ...(withThing && { thing: thingOf(read, wanted) }),
    };
  });
}

export interface ExtractOptions {
  /** Adds `_text`, all of the record's visible text. */
  withText?: boolean;
  /** Adds `_thing`, which is the same in each listing of one thing. */
  withThing?: boolean;
}

const layouts = new WeakMap<Rule, { slots: Slot[]; columns: Column[] }>();

/** The records of a page as rows, keyed by the headers of the rule's columns. */
export function extract(rule: Rule, page: Page, { withText, withThing }: ExtractOptions = {}): Row[] {
  const { slots, columns } = cached(layouts, rule, () => ({
    slots: selectedSlots(rule),
    columns: columnsOf(rule),
  }));
  return readRecords(rule, new PageIndex(page), slots).map((read) => {
    const { record, readings } = read;
    const values = slots.map((slot, index) => [
      columns[index].header,
      valueIn(slot, readings.get(slot.id)?.excerpts ?? []),
    ]);
    return {
      _url: page.url,
      ...Object.fromEntries(values),
      ...(withText && { _text: valueOf(record) }),
      ...(withThing && { _thing: thingOf(read, slots) ?? null }),
    };
  });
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
