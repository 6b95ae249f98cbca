import { valueOf } from '../../extraction/page/Excerpt.ts';
import { claim, nameSlot } from '../../extraction/rules/columns.ts';
import type { Rule, Slot } from '../../extraction/rules/Rule.ts';
import { findSlot, typeSlot, visibleSlots } from '../../extraction/rules/slots.ts';
import { share, top } from '../../statistics.ts';
import { readColumn } from '../../rows/readCell.ts';
import { settingOf, type Setting } from '../../values/settingOf.ts';
import type { SlotType } from '../../values/SlotType.ts';
import type { SamplePage } from '../sample/SamplePage.ts';
import { tryRule, type Trial, type TriedColumn } from '../sample/Trial.ts';
import { chooseColumns } from './chooseColumns.ts';
import { recut } from './recut.ts';
import { isLabelled, isMainHeading } from './whereabouts.ts';
import { withoutOtherThings } from './withoutOtherThings.ts';
import { withoutSlots } from './withoutSlots.ts';

/** A table with no title begins with a column such as "job title". */
const NAMING = /\b(?:title|name)$/i;
/** Digits that name a thing and do not count it: a leading zero, or as many as a telephone number has. */
const IDENTIFIER = /^0\d|^[\d\s-]{8,}$/;

/**
 * Makes a discovered rule ready to use: it keeps the columns worth having, and names and types them. `isSibling`
 * tells whether an address is that of a page of the same template.
 */
export function tidyRule(discovered: Rule, pages: SamplePage[], isSibling: (url: string) => boolean): Trial {
  let trial = tryRule(recut(discovered, pages), pages);
  if (discovered.records.kind === 'page') trial = tryRule(withoutOtherThings(trial, isSibling), pages);
  if (trial.records.length === 0) return trial;
  const chosen = chooseColumns(trial);
  const setting = settingOf(trial.pages[0], null);
  const title = titleAmong(chosen);
  const taken = new Set(title ? ['title'] : []);
  let rule = withoutSlots(
    trial.rule,
    trial.columns.flatMap((column) => (chosen.includes(column) ? [] : column.slot.id)),
  );
  // Of two columns with one name, the fuller has it without a number.
  for (const column of top(chosen, Infinity, ({ fill }) => Math.round(fill * 2))) {
    const { id } = column.slot;
    const name = column === title ? 'title' : claim(nameOf(column), ' ', taken);
    rule = typeSlot(nameSlot(rule, id, name), id, typeOf(column, setting));
  }
  rule = withFirst(rule, (title ?? chosen.find(({ slot }) => NAMING.test(slot.suggestedName ?? '')))?.slot);
  // Names, types and order change no value, so the pages need not be read again.
  const columns = visibleSlots(rule).flatMap((slot) =>
    chosen.filter((column) => column.slot.id === slot.id).map((column) => ({ ...column, slot })),
  );
  return { ...trial, rule, columns };
}

/** Moves a slot to the front, with the one that it is a part of. */
function withFirst(rule: Rule, first: Slot | undefined): Rule {
  if (!first) return rule;
  const holdsIt = (slot: Slot): number => (findSlot({ slots: [slot] }, first.id) ? 1 : 0);
  return { ...rule, slots: top(rule.slots, Infinity, holdsIt) };
}

function titleAmong(columns: TriedColumn[]): TriedColumn | undefined {
  const texts = columns.filter(({ kind }) => kind === 'fact' || kind === 'prose');
  return (
    texts.find(({ values }) => share(values, isMainHeading) > 0.5) ??
    texts.find(({ slot }) => slot.suggestedName === 'title') ??
    texts.slice(0, 1).find(({ slot, fill }) => !slot.suggestedName && fill === 1 && !slot.multiple)
  );
}

function nameOf(column: TriedColumn): string {
  const { slot, kind } = column;
  const suggested = slot.suggestedName?.replace(/^[_,;|\s]+/, '') || null;
  if (suggested && isLabelled(column)) return suggested;
  if (slot.suggestedType === 'money')
    return suggested?.includes('price') ? suggested.replace(/ amount$/, '') : 'price';
  if (suggested) return suggested === 'title' ? 'heading' : suggested;
  return { link: 'link', image: 'image', prose: 'description', fact: 'text' }[kind];
}

/** The suggested type, if every value of the sample can be read as that. */
function typeOf(
  { slot: { suggestedType, decimalMark }, values, kind }: TriedColumn,
  setting: Setting,
): SlotType {
  if (kind === 'link' || kind === 'image') return 'url';
  if (suggestedType === 'email') return 'text';
  const texts = values.map(valueOf);
  if (suggestedType === 'number' && texts.some((text) => IDENTIFIER.test(text))) return 'text';
  return readColumn(texts, { type: suggestedType, decimalMark }, setting).some(({ flag }) => flag)
    ? 'text'
    : suggestedType;
}
