import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { best, share } from '../statistics.ts';
import { templateWith } from '../layout/Template.ts';
import { describe } from './locating/describe.ts';
import { locate } from './locating/locate.ts';
import { Scope } from './locating/Scope.ts';
import { matchBlock } from './mining/matchBlock.ts';
import { excerptInSight, excerptOf, valueOf, type Excerpt } from './page/Excerpt.ts';
import type { PageIndex } from './page/PageIndex.ts';
import type { Place } from './rules/Place.ts';
import { readSlots } from './rules/readSlots.ts';
import { recordsOn } from './rules/recordsOn.ts';
import type { Rule, Slot } from './rules/Rule.ts';
import { allSlots, requireSlot } from './rules/slots.ts';
import { buildRule, sampleOf } from './training/buildRule.ts';
import { describeRecords } from './training/describeRecords.ts';
import { indexPagesFor } from './training/indexPages.ts';

/** A column of the new alignment continues a slot if they agree on this share of the slot's values. */
const MIN_AGREEMENT = 0.7;

/**
 * Aligns the records of all the training pages again, the original page first. Slots keep their ids, names, types,
 * selection, parts and corrections, and columns that only the new pages have are added. One that is now empty, and that
 * nobody has named or selected, is dropped.
 */
export function retrain(rule: Rule, pages: Page[], { onProgress }: { onProgress?: OnProgress } = {}): Rule {
  const indexed = indexPagesFor(rule, pages, onProgress);
  const records = trainingRecords(rule, indexed);
  onProgress?.({ stage: 'Finding columns', done: 0, total: 1 });
  const old = rule.records;
  const finder =
    old.kind === 'page'
      ? null
      : old.cuts.length > 0
        ? old
        : { ...describeRecords(records, old.extent), excluded: old.excluded };
  const fresh = buildRule({ records, finder, encoding: rule.encoding });
  const slots = mergeSlots(rule, fresh.slots, sampleOf(records)).map((slot) =>
    rule.corrections.some(({ slotId }) => slotId === slot.id) ? requireSlot(rule, slot.id) : slot,
  );
  onProgress?.({ stage: 'Finding columns', done: 1, total: 1 });
  const template =
    rule.template &&
    templateWith(
      rule.template,
      indexed.map(({ document }) => document),
    );
  return { ...rule, signature: fresh.signature, template, records: fresh.records, slots };
}

/** Where the rule finds nothing yet, the first record is matched as the paper matches an enclosed block. */
function trainingRecords({ records: finder }: Rule, pages: PageIndex[]): Excerpt[] {
  const found = pages.map((page) => recordsOn(page, finder));
  const [model] = found.flat();
  if (!model)
    throw new InputError(
      'The rule finds no record on any of these pages. Include the page that it was made on.',
    );
  if (finder.kind === 'page' || finder.cuts.length > 0) return found.flat();
  return pages.flatMap((page, index) => {
    if (page === model.page || (finder.locator.many && found[index].length > 0)) return found[index];
    const matches = matchBlock({ page: model.page, range: model.range, extent: finder.extent }, page);
    return matches.length > 0 ? matches.map((range) => excerptOf(page, range)) : found[index];
  });
}

function mergeSlots({ slots: old, keySlotIds }: Rule, fresh: Slot[], records: Excerpt[]): Slot[] {
  const columnsOf = (slots: Slot[]): string[][] => {
    const rows = records.map((record) => readSlots(slots, record));
    const keyOf = (excerpt: Excerpt): string =>
      `${excerpt.page.nearestText(excerpt.range.from, excerpt.range.to)} ${valueOf(excerpt)}`;
    return slots.map((_, index) => rows.map((row) => row[index].excerpts.map(keyOf).join('\n')));
  };
  const [oldColumns, freshColumns] = [columnsOf(old), columnsOf(fresh)];
  const agreement = (from: number, to: number): number =>
    share(
      [...records.keys()].filter((row) => oldColumns[from][row]),
      (row) => oldColumns[from][row] === freshColumns[to][row],
    );
  const heirs = new Map<number, Slot>();
  const slots = old.map((slot, from) => {
    const to = best(
      [...fresh.keys()].filter((own) => !heirs.has(own)),
      (own) => agreement(from, own),
    );
    if (to === undefined || agreement(from, to) < MIN_AGREEMENT)
      return {
        ...slot,
        places: slot.places.map((place) =>
          reweighed(
            place,
            records.map((record) => excerptInSight(record, slot.sight)),
          ),
        ),
      };
    const { places, fill, folded, suggestedType } = fresh[to];
    const heir = {
      ...slot,
      places,
      fill,
      suggestedType,
      folded: folded && !slot.selected && slot.name === null,
    };
    heirs.set(to, heir);
    return heir;
  });
  let next = Math.max(0, ...old.map(({ id }) => Number.parseInt(id.slice(1)) || 0));
  let position = 0;
  fresh.forEach((slot, to) => {
    const heir = heirs.get(to);
    if (heir) position = slots.indexOf(heir) + 1;
    else slots.splice(position++, 0, { ...slot, id: `s${++next}` });
  });
  const isUsed = (slot: Slot): boolean =>
    allSlots({ slots: [slot] }).some(
      ({ id, name, type, selected, untaught }) =>
        name !== null || type !== 'text' || selected || untaught || keySlotIds?.includes(id),
    );
  const stale = new Set(
    old.filter((slot, from) => !isUsed(slot) && !oldColumns[from].some(Boolean)).map(({ id }) => id),
  );
  return slots.filter(({ id }) => !stale.has(id));
}

/** A slot that no column continues, such as one cut to fit an example, learns from what it now finds. */
function reweighed(place: Place, records: Excerpt[]): Place {
  if (place.kind !== 'node') return place;
  const lessons = records.map(({ page, range }) => {
    const scope = new Scope(page, range);
    return { scope, nodes: locate(place.locator, scope).winners.map(({ node }) => node) };
  });
  return lessons.some(({ nodes }) => nodes.length > 0)
    ? { ...place, locator: describe(lessons, place.locator.many) }
    : place;
}
