import { InputError } from '../../InputError.ts';
import type { Rule } from './Rule.ts';
import { allSlots, requireSlot, selectedSlots, withSlot } from './slots.ts';

export interface Column {
  slotId: string;
  key: string;
  header: string;
}

/** What rows hold beside their slots. */
const RESERVED_HEADERS = ['_url', '_text', '_topic', '_thing'];

/** The columns of the rule's output: its selected visible slots, each with a key and a header of its own. */
export function columnsOf(rule: Rule): Column[] {
  const slots = selectedSlots(rule);
  const headers = new Set(RESERVED_HEADERS);
  const keys = new Set(allSlots(rule).flatMap((slot) => slot.key ?? []));
  // Names that people gave are claimed first, so that a suggestion never displaces one.
  const named = slots.map(({ name }) => (name === null ? null : claim(name, ' ', headers)));
  return slots.map((slot, index) => {
    const header = named[index] ?? claim(slot.suggestedName ?? `column ${index + 1}`, ' ', headers);
    return { slotId: slot.id, key: slot.key ?? claim(identifierOf(header), '_', keys), header };
  });
}

/** A name selects and unfolds the slot. `null` clears the name and the key, and leaves the selection. */
export function nameSlot(rule: Rule, slotId: string, name: string | null): Rule {
  if (name === null) return withSlot(rule, slotId, { name, key: null });
  if (name.trim() === '') throw new InputError('A slot’s name cannot be blank. Type a name, or clear it.');
  if (RESERVED_HEADERS.includes(name)) {
    throw new InputError(`"${name}" is the name of a built-in column. Choose another name.`);
  }
  const keys = new Set(allSlots(rule).flatMap((slot) => slot.key ?? []));
  const key = requireSlot(rule, slotId).key ?? claim(identifierOf(name), '_', keys);
  return withSlot(rule, slotId, { name, key, selected: true, folded: false });
}

/** A name that GraphQL, SQL and JavaScript all take: "Prix (€) à l’unité" becomes `prixALUnite`. */
export function identifierOf(name: string): string {
  const unaccented = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const [first = 'column', ...rest] = unaccented.match(/[A-Za-z0-9]+/g) ?? [];
  const head = first === first.toUpperCase() ? first.toLowerCase() : first[0].toLowerCase() + first.slice(1);
  const identifier = head + rest.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  return /^\d/.test(identifier) ? `column${identifier}` : identifier;
}

/** Takes `wanted`, or the first numbered form of it that is free. */
export function claim(wanted: string, separator: string, taken: Set<string>): string {
  let free = wanted;
  for (let number = 2; taken.has(free); number++) free = `${wanted}${separator}${number}`;
  taken.add(free);
  return free;
}
