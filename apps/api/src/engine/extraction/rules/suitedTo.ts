import { spread, sum } from '../../statistics.ts';
import { BAR } from '../locating/textClues.ts';
import { isMark } from '../page/marksOf.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Locator } from '../locating/Locator.ts';
import type { Rule, Slot } from './Rule.ts';
import { allSlots } from './slots.ts';

/** A page is restyled if it has none of a sample of the rule's classes, and the rule has enough to tell. */
const CLASSES_TESTED = 8;
const MIN_CLASSES = 2;
/** Without its classes, a node must have this much of what else is known of it. */
const UNSTYLED_THRESHOLD = 0.6;

const known = new WeakMap<Rule, { classes: string[]; unstyled?: Rule }>();

/** The rule; or, for a page whose class names were generated anew, the rule without them. */
export function suitedTo(page: PageIndex, rule: Rule): Rule {
  const own = known.get(rule) ?? { classes: classesOf(rule) };
  known.set(rule, own);
  if (own.classes.length < MIN_CLASSES || own.classes.some((mark) => page.hasMark(mark))) return rule;
  return (own.unstyled ??= unstyled(rule));
}

function classesOf(rule: Rule): string[] {
  const places = [rule.records, ...allSlots(rule).flatMap((slot) => slot.places)];
  const clues = places.flatMap((place) => ('locator' in place ? place.locator.clues : []));
  const marks = clues
    .filter(({ kind, value, weight }) => weight > 0 && kind === 'mark' && value.startsWith('.'))
    .map(({ value }) => value.split('>')[0]);
  return spread([...new Set(marks)], CLASSES_TESTED);
}

function unstyled(rule: Rule): Rule {
  const strip = (slot: Slot): Slot => ({
    ...slot,
    places: slot.places.map((place) =>
      place.kind === 'node' ? { ...place, locator: withoutClasses(place.locator) } : place,
    ),
    parts: slot.parts.map(strip),
  });
  const { records } = rule;
  const slots = rule.slots.map(strip);
  if (records.kind === 'page') return { ...rule, slots };
  const skeleton = records.skeleton.filter((trait) => !isMark(trait));
  return { ...rule, slots, records: { ...records, skeleton, locator: withoutClasses(records.locator) } };
}

function withoutClasses(locator: Locator): Locator {
  const { clues } = locator;
  const kept = clues.filter(({ value }) => value.includes(BAR) || !value.includes('.'));
  const left = Math.min(1, sum(kept.map(({ weight }) => Math.max(0, weight))) || 1);
  return {
    ...locator,
    clues: kept.map((clue) => ({ ...clue, weight: clue.weight / left })),
    threshold: UNSTYLED_THRESHOLD,
  };
}
