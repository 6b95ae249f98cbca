import { InputError } from '../InputError.ts';
import type { Page, Span } from '../Page.ts';
import { countEach, spread, top } from '../statistics.ts';
import { contextOf, type Labelled } from './examples/Context.ts';
import { answerIn } from './examples/holdersOf.ts';
import { learnField } from './examples/learnField.ts';
import { PageTraits } from './mining/PageTraits.ts';
import { partsOf, recordSpan, spanOf, valueOf, type Excerpt } from './page/Excerpt.ts';
import { isMark } from './page/marksOf.ts';
import type { PageIndex } from './page/PageIndex.ts';
import { isSameSpan, readRecords, sampleWith, type ReadRecord } from './rules/readRecords.ts';
import type { Correction, Rule, Slot } from './rules/Rule.ts';
import { findSlot, requireSlot, withSlot } from './rules/slots.ts';
import { attributeOf, valueAt } from './rules/valueAt.ts';
import { indexPagesFor } from './training/indexPages.ts';

/** What a person says of a record that the rule finds. */
export interface Verdict {
  url: string;
  record: Span;
  /** Left out, the verdict is that this is not a record at all. */
  slotId?: string;
  /**
   * Where the cell's right value is: several spans for a list, and none if the record has no such value.
   * With a `text`, the value is only that much of the span.
   */
  spans?: (Span & { text?: string })[];
}

/** A value with this vote is just like those that the slot was made from. */
const TYPICAL = 0.85;
const COMMON_FILL = 0.5;
const MAX_TRUSTED = 6;
const MAX_OTHERS = 30;

/** Learns the rule again with one more correction, and every earlier one. The corrected page is among `pages`. */
export function correctRule(rule: Rule, verdict: Verdict, pages: Page[]): Rule {
  if (rule.variants && verdict.slotId !== undefined) {
    throw new InputError(
      'A variant’s values are those that its page declares, so there is nothing to teach. Override the value in the records instead.',
    );
  }
  const indexed = indexPagesFor(rule, pages);
  const page = indexed.find(({ url }) => url === verdict.url);
  if (!page) throw new InputError(`The corrected page, ${verdict.url}, is not one of the pages given.`);
  const taught = teach(rule, correctionOf(rule, verdict, page), indexed);
  if (taught) return taught;
  const { start, end } = verdict.record;
  throw new InputError(
    `The rule finds no record from ${start} to ${end} on ${page.url}. Choose one of the records shown.`,
  );
}

/** Takes one correction back, and learns the rule again from the others. */
export function withdrawCorrection(rule: Rule, correctionId: string, pages: Page[]): Rule {
  const withdrawn = rule.corrections.find(({ id }) => id === correctionId);
  if (!withdrawn) throw new InputError(`The rule "${rule.name}" has no correction "${correctionId}".`);
  const { slotId } = withdrawn;
  const indexed = indexPagesFor(rule, pages);
  const kept = rule.corrections.filter((own) => own.slotId === slotId && own !== withdrawn);
  const bare = {
    ...withoutLessons(rule, slotId),
    corrections: rule.corrections.filter((own) => own.slotId !== slotId),
  };
  const relearned = kept.reduce((own, correction) => teach(own, correction, indexed) ?? own, bare);
  return { ...relearned, corrections: rule.corrections.filter((own) => own !== withdrawn) };
}

function withoutLessons(rule: Rule, slotId: string | null): Rule {
  if (slotId !== null) {
    const { untaught } = requireSlot(rule, slotId);
    return untaught ? withSlot(rule, slotId, { sight: undefined, ...untaught, untaught: undefined }) : rule;
  }
  return rule.records.kind === 'page' ? rule : { ...rule, records: { ...rule.records, excluded: [] } };
}

/** Nothing if the rule does not find the corrected record. */
function teach(rule: Rule, correction: Correction, pages: PageIndex[]): Rule | undefined {
  const slot = correction.slotId === null ? undefined : requireSlot(rule, correction.slotId);
  const unpinned = { ...rule, corrections: rule.corrections.filter(({ slotId }) => slotId !== slot?.id) };
  const amended = { ...rule, corrections: [...rule.corrections, correction] };
  // A sample would miss a rare value, and could not tell which of a rejected record's classes is the rarest.
  const isCommon = slot && slot.fill >= COMMON_FILL;
  const choose = isCommon ? sampleWith(amended.corrections.map(({ record }) => record)) : undefined;
  const records = pages.flatMap((page) => readRecords(unpinned, page, slot ? [slot] : [], choose));
  const target = records.find((record) => concerns(correction, record));
  return (
    target && (slot ? withSlotRelearned(amended, slot, records) : withoutRecord(amended, target, records))
  );
}

function correctionOf(rule: Rule, { url, record, slotId, spans = [] }: Verdict, page: PageIndex): Correction {
  const slot = slotId === undefined ? undefined : requireSlot(rule, slotId);
  const number = Math.max(0, ...rule.corrections.map(({ id }) => Number(id.slice(1)) || 0)) + 1;
  const values = slot ? spans.map((span) => pointedAt(span, slot, page)) : [];
  return {
    id: `c${number}`,
    url,
    record: { start: record.start, end: record.end },
    slotId: slot?.id ?? null,
    values: values.map((value) => ({ ...spanOf(value), text: valueOf(value) })),
  };
}

function pointedAt({ start, end, text }: Span & { text?: string }, slot: Slot, page: PageIndex): Excerpt {
  const excerpt = start < end ? valueAt(page, { start, end }, slot) : undefined;
  if (!excerpt) {
    const wanted = attributeOf(slot) === null ? 'text' : `element with "${attributeOf(slot)}"`;
    throw new InputError(
      `There is no ${wanted} from ${start} to ${end} on ${page.url}. Select the value in the page.`,
    );
  }
  if (text === undefined || excerpt.source === 'markup') return excerpt;
  const inText = answerIn(excerpt.text, text);
  if (!inText)
    throw new InputError(
      `"${text}" is not in the selected part of the page. Type the value as the page shows it.`,
    );
  return partsOf(excerpt, [inText])[0];
}

function concerns({ url, record: span }: Correction, { record }: ReadRecord): boolean {
  return url === record.page.url && isSameSpan(span, recordSpan(record));
}

/** Whatever else has the wrong record's rarest class, as other adverts do, is no record either. */
function withoutRecord(rule: Rule, wrong: ReadRecord, records: ReadRecord[]): Rule {
  if (rule.records.kind === 'page') return rule;
  const marksOf = ({ record: { page, range } }: ReadRecord): string[] =>
    [...PageTraits.of(page).traitsIn(range)].filter(isMark);
  const counts = countEach(records.flatMap(marksOf));
  const countOf = (mark: string): number => counts.get(mark) ?? 0;
  // Whoever corrected one of its cells took it for a record.
  const vouched = records
    .filter((record) => record !== wrong && rule.corrections.some((own) => concerns(own, record)))
    .flatMap(marksOf);
  const rare = marksOf(wrong).filter((mark) => countOf(mark) < records.length / 2 && !vouched.includes(mark));
  const excluded = [...rule.records.excluded, ...top(rare, 1, (mark) => -countOf(mark))];
  return { ...rule, records: { ...rule.records, excluded } };
}

/**
 * The corrections are the examples. If the slot was wrong even where it was sure, it has the wrong field, and
 * starts afresh. Otherwise it met a variant, and the values that it is sure of are examples too.
 */
function withSlotRelearned(rule: Rule, slot: Slot, records: ReadRecord[]): Rule {
  const parent = findSlot(rule, slot.id)?.parent;
  const holders = ({ record, readings }: ReadRecord): Excerpt[] =>
    parent ? (readings.get(parent.id)?.excerpts ?? []).slice(0, 1) : [record];
  const valuesOf = ({ readings }: ReadRecord): string[] =>
    (readings.get(slot.id)?.excerpts ?? []).map(valueOf);
  const isSure = (record: ReadRecord): boolean =>
    valuesOf(record).length > 0 && (record.readings.get(slot.id)?.highest() ?? 0) >= TYPICAL;
  const example = (record: ReadRecord, values: string[], at?: Span): Omit<Labelled, 'missing'>[] =>
    holders(record).map((holder) => ({ ...contextOf(holder), values, at }));
  const corrections = rule.corrections.filter(({ slotId }) => slotId === slot.id);
  const corrected = records.flatMap((record) =>
    corrections
      .filter((own) => concerns(own, record))
      .slice(-1)
      .map((own) => ({ record, own })),
  );
  const rest = records.filter((record) => !corrected.some((own) => own.record === record));
  const latest = corrected.find(({ own }) => own === corrections.at(-1));
  const isMisplaced =
    corrections.length === 1 && latest && latest.own.values.length > 0 && isSure(latest.record);
  const trusted = isMisplaced ? [] : spread(rest.filter(isSure), MAX_TRUSTED);
  const examples = [
    ...corrected.flatMap(({ record, own }) =>
      example(
        record,
        own.values.map(({ text }) => text),
        own.values[0],
      ),
    ),
    ...trusted.flatMap((record) => example(record, valuesOf(record))),
  ];
  const others = spread(
    rest.filter((record) => !trusted.includes(record)),
    MAX_OTHERS,
  )
    .flatMap(holders)
    .map(contextOf);
  const isList = slot.multiple || corrections.some(({ values }) => values.length > 1);
  const { places, sight } = learnField(slot.name ?? '', examples, others, isList);
  const untaught = slot.untaught ?? { places: slot.places, multiple: slot.multiple, sight: slot.sight };
  return withSlot(rule, slot.id, {
    ...(places.length > 0 && { places, sight }),
    multiple: isList,
    untaught,
  });
}
