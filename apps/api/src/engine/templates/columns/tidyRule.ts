import { valueOf } from '../../extraction/page/Excerpt.ts';
import { claim, nameSlot } from '../../extraction/rules/columns.ts';
import type { Rule } from '../../extraction/rules/Rule.ts';
import { requireSlot, typeSlot } from '../../extraction/rules/slots.ts';
import { top } from '../../statistics.ts';
import { readColumn } from '../../rows/readCell.ts';
import { settingOf, type Setting } from '../../values/settingOf.ts';
import type { SlotType } from '../../values/SlotType.ts';
import type { SamplePage } from '../sample/SamplePage.ts';
import { tryRule, type Trial, type TriedColumn } from '../sample/Trial.ts';
import { chooseColumns } from './chooseColumns.ts';
import { withoutOtherThings } from './withoutOtherThings.ts';
import { withoutSlots } from './withoutSlots.ts';

/** Digits that name a thing and do not count it: a leading zero, or as many as a telephone number has. */
const IDENTIFIER = /^0\d|^[\d\s-]{8,}$/;

/**
 * Makes a discovered rule ready to use: it keeps the columns worth having, and names and types them. `isSibling`
 * tells whether an address is that of a page of the same template.
 */
export function tidyRule(discovered: Rule, pages: SamplePage[], isSibling: (url: string) => boolean): Trial {
  let trial = tryRule(discovered, pages);
  if (discovered.records.kind === 'page') trial = tryRule(withoutOtherThings(trial, isSibling), pages);
  if (trial.records.length === 0) return trial;
  const chosen = chooseColumns(trial);
  const setting = settingOf(trial.pages[0], null);
  const taken = new Set<string>();
  let rule = withoutSlots(
    trial.rule,
    trial.columns.flatMap((column) => (chosen.includes(column) ? [] : column.slot.id)),
  );
  // Of two columns with one name, a standard or the fuller one has it without a number.
  for (const column of top(chosen, Infinity, ({ fill, slot }) => (slot.role ? 3 : Math.round(fill * 2)))) {
    const { id, suggestedName } = column.slot;
    const name = claim(suggestedName?.replace(/^[_,;|\s]+/, '') || 'text', ' ', taken);
    rule = typeSlot(nameSlot(rule, id, name), id, typeOf(column, setting));
  }
  // Names and types change no value, so the pages need not be read again.
  return {
    ...trial,
    rule,
    columns: chosen.map((column) => ({ ...column, slot: requireSlot(rule, column.slot.id) })),
  };
}

/** A standard column's type, or the suggested one if every value of the sample can be read as that. */
function typeOf(
  { slot: { type, role, suggestedType, decimalMark }, values, kind }: TriedColumn,
  setting: Setting,
): SlotType {
  if (type === 'markdown') return type;
  if (kind === 'link' || kind === 'image') return 'url';
  if (suggestedType === 'email') return 'text';
  if (role) return suggestedType;
  const texts = values.map(valueOf);
  if (suggestedType === 'number' && texts.some((text) => IDENTIFIER.test(text))) return 'text';
  return readColumn(texts, { type: suggestedType, decimalMark }, setting).some(({ flag }) => flag)
    ? 'text'
    : suggestedType;
}
