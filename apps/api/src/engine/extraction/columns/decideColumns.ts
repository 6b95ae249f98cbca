import { COLUMN_TYPES, type Kind, type StandardColumn } from '../../reading/index.ts';
import { spread } from '../../statistics.ts';
import { applyCut } from '../locating/applyCut.ts';
import type { Cut } from '../locating/Cut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Rule, Slot } from '../rules/Rule.ts';
import { isStandard } from '../rules/slots.ts';
import { sampleOf } from '../training/buildRule.ts';
import { partsOf } from '../training/splitSlot.ts';
import { candidatesOf, type Candidate } from './Candidate.ts';
import { isControl, isLabel, isStockWording, repeatsEarlier, repeatsStandard } from './isClutter.ts';
import { hasPrices, listRoles } from './listRoles.ts';
import { cardSlots, kindOfPages, pageSlots } from './standardSlots.ts';
import { titleSlots } from './titleSlots.ts';

/** So many records are searched for the few that are reduced or sold out. */
const MAX_CARDS = 300;
const edge = (before: string[], after: string[]): Cut['start'] => ({
  before,
  after,
  gap: 'any',
  nth: 1,
  optional: false,
});
const FIRST_NUMBER: Cut = {
  encoding: null,
  start: edge([], ['<number>']),
  end: edge(['<number>'], []),
  separators: null,
};

/**
 * Says what a rule's records are, and gives each of its slots its role, its name and whether it is kept. The standard
 * columns are selected, and of the site's own those that say something else.
 */
export function decideColumns(rule: Rule, records: Excerpt[]): Rule {
  const { records: finder } = rule;
  const isList = finder.kind === 'nodes' && finder.locator.many;
  if (records[0].source === 'part' || records[0].page.document.isXml || !(isList || finder.kind === 'page'))
    return rule;
  const sample = sampleOf(records);
  const candidates = candidatesOf(rule.slots, sample);
  const { kind, roles, added } = isList ? ofList(candidates, sample, records) : ofPages(sample);
  const fresh = candidatesOf(added, sample);
  const standard = [...roles.keys(), ...fresh];
  const names = new Set<string | undefined>(standard.map((column) => roles.get(column) ?? column.slot.role));
  const heirs = heirsOf(
    fresh,
    candidates.filter((column) => !roles.has(column)),
  );
  const bySlot = new Map(candidates.map((column) => [column.slot, column]));

  const decide = (slot: Slot): Slot => {
    const column = bySlot.get(slot);
    if (!column) return slot;
    const [role, heir, parts] = [roles.get(column), heirs.get(column), slot.parts.map(decide)];
    if (role) return inRole(column, role, parts);
    if (heir) return joined(slot, heir);
    if (!slot.drilled && isStockWording(column, standard)) return { ...slot, suggestedName: 'stock', parts };
    const repeats =
      !slot.drilled &&
      slot.selected &&
      (repeatsStandard(column, standard) || repeatsEarlier(column, candidates));
    const isFurtherImage = column.attribute === 'src' && names.has('image');
    const { suggestedName: name } = slot;
    return {
      ...slot,
      selected: slot.selected && !repeats && !isFurtherImage && !isControl(column) && !isLabel(column),
      folded: slot.folded || repeats,
      suggestedName: name && names.has(name) ? (name === 'title' ? 'subtitle' : `other ${name}`) : name,
      parts,
    };
  };
  const taken = new Set(heirs.values());
  return { ...rule, kind, slots: [...rule.slots.map(decide), ...added.filter((slot) => !taken.has(slot))] };
}

/** The aligned columns that give just what a standard one does, each with that one. */
function heirsOf(standard: Candidate[], aligned: Candidate[]): Map<Candidate, Slot> {
  const heirs = new Map<Candidate, Slot>();
  for (const { slot, texts } of standard) {
    const twin = aligned.find(
      (column) =>
        !column.parent && !heirs.has(column) && column.texts.every((text, row) => text === texts[row]),
    );
    if (twin && isStandard(slot)) heirs.set(twin, slot);
  }
  return heirs;
}

/** A place in the markup is quicker and steadier, and goes first. But when a sale begins, it holds both prices. */
function joined({ id, encoding, places }: Slot, standard: Slot): Slot {
  const isAmount = standard.suggestedType === 'money';
  return { ...standard, id, encoding, places: isAmount ? standard.places : [...places, ...standard.places] };
}

interface Decision {
  kind: Kind;
  roles: Map<Candidate, StandardColumn>;
  added: Slot[];
}

function ofPages(sample: Excerpt[]): Decision {
  const kind = kindOfPages(sample);
  return { kind, roles: new Map(), added: pageSlots(kind, sample) };
}

function ofList(candidates: Candidate[], sample: Excerpt[], records: Excerpt[]): Decision {
  const titles = candidatesOf(titleSlots(sample, candidates), sample);
  const { kind, roles } = listRoles(candidates, titles, sample);
  const title = titles.filter((column) => roles.has(column)).map((column) => inRole(column, 'title', []));
  const isPriced = kind === 'job' || hasPrices(candidates, sample);
  return { kind, roles, added: [...title, ...(isPriced ? cardSlots(kind, spread(records, MAX_CARDS)) : [])] };
}

/** A column in a role is whole. One that is a number is cut out of its words. */
function inRole({ slot, values }: Candidate, role: StandardColumn, parts: Slot[]): Slot {
  const named = { role, suggestedName: role, selected: true, folded: false, drilled: false };
  const type = COLUMN_TYPES[role];
  if (type !== 'number' || slot.suggestedType === 'number')
    return {
      ...slot,
      ...named,
      parts,
      multiple: slot.multiple || type === 'list',
      ...(type === 'text' && { suggestedType: 'text' }),
    };
  const numbers = values.map((own) => own.flatMap((value) => applyCut(FIRST_NUMBER, value)));
  const [part] = partsOf(slot, 'word', [
    { places: [{ kind: 'text', cut: FIRST_NUMBER }], multiple: false, values: numbers, suggestedName: role },
  ]);
  return { ...slot, drilled: true, parts: [{ ...part, ...named }] };
}
