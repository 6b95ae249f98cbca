import type { Page } from '../Page.ts';
import { spanOf, valueOf, type Excerpt } from './page/Excerpt.ts';
import { sourceSpan } from './page/NodeRange.ts';
import { PageIndex } from './page/PageIndex.ts';
import { columnsOf } from './rules/columns.ts';
import { combined, readSlots, type Reading } from './rules/readSlots.ts';
import { isOfTemplate, recordsOn } from './rules/recordsOn.ts';
import type { Cell, FoundRecord, Row, Rule, Slot, Value } from './rules/Rule.ts';
import { allSlots, visibleSlots } from './rules/slots.ts';

export interface ReadRecord {
  record: Excerpt;
  /** By the id of the slot. */
  readings: Map<string, Reading>;
}

/** The records of a page with their cells. `'all'` gives every slot at every depth, drilled or not. */
export function findRecords(
  rule: Rule,
  page: Page,
  { slots = 'selected' }: { slots?: 'selected' | 'all' } = {},
): FoundRecord[] {
  const wanted = slots === 'all' ? allSlots(rule) : selectedSlots(rule);
  return readRecords(rule, new PageIndex(page), wanted).map(({ record, readings }) => {
    const cellOf = (slot: Slot): Cell => {
      const { excerpts = [], confidence = 1 } = readings.get(slot.id) ?? {};
      return {
        value: valueIn(slot, excerpts),
        spans: excerpts.map(spanOf),
        confidence: Number(confidence.toFixed(2)),
      };
    };
    return {
      ...recordSpan(record),
      cells: Object.fromEntries(wanted.map((slot) => [slot.id, cellOf(slot)])),
    };
  });
}

/** The records of a page as rows, keyed by the headers of the rule's columns. */
export function extract(rule: Rule, page: Page, { withText = false }: { withText?: boolean } = {}): Row[] {
  const slots = selectedSlots(rule);
  const columns = columnsOf(rule);
  return readRecords(rule, new PageIndex(page), slots).map(({ record, readings }) => {
    const values = slots.map((slot, index) => [
      columns[index].header,
      valueIn(slot, readings.get(slot.id)?.excerpts ?? []),
    ]);
    return { _url: page.url, ...Object.fromEntries(values), ...(withText && { _text: valueOf(record) }) };
  });
}

/** The one run of a rule, behind both the preview and the rows. */
export function readRecords(rule: Rule, page: PageIndex, wanted: Slot[]): ReadRecord[] {
  const needed = new Set(
    allSlots(rule).filter((slot) => allSlots({ slots: [slot] }).some((own) => wanted.includes(own))),
  );
  return recordsOn(page, rule.records).flatMap((record) => {
    const first = readSlots(rule.slots, record);
    if (rule.records.kind === 'page' && !isOfTemplate(page, rule.records, rule.slots, first)) return [];
    const readings = new Map<string, Reading>();
    const keep = (slot: Slot, reading: Reading): void => {
      readings.set(slot.id, reading);
      if (!slot.parts.some((part) => needed.has(part))) return;
      const inner = reading.excerpts.map((excerpt) => readSlots(slot.parts, excerpt));
      slot.parts.forEach((part, index) => {
        const own = combined(
          inner.map((item) => item[index]),
          part.multiple,
        );
        keep(part, { ...own, confidence: own.confidence * reading.confidence });
      });
    };
    rule.slots.forEach((slot, index) => keep(slot, first[index]));
    return [{ record, readings }];
  });
}

export function recordSpan(record: Excerpt): { start: number; end: number } {
  return record.source === 'part' ? spanOf(record) : sourceSpan(record.page.document, record.range);
}

function selectedSlots(rule: Rule): Slot[] {
  return visibleSlots(rule).filter((slot) => slot.selected);
}

function valueIn({ multiple }: Slot, excerpts: Excerpt[]): Value {
  if (multiple) return excerpts.map(valueOf);
  return excerpts.length > 0 ? valueOf(excerpts[0]) : null;
}
