import { mean, spread } from '../../statistics.ts';
import { contextIn, contextOf } from '../examples/Context.ts';
import { learnField } from '../examples/learnField.ts';
import { describeValues } from '../locating/describe.ts';
import { locate } from '../locating/locate.ts';
import type { Scope } from '../locating/Scope.ts';
import { withRivalsRuledOut } from '../locating/withRivalsRuledOut.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Place } from '../rules/Place.ts';
import { readSlots } from '../rules/readSlots.ts';
import type { Slot } from '../rules/Rule.ts';
import { attributeOf } from '../rules/valueAt.ts';
import { isShownIn } from './isShownIn.ts';
import { knownValues, type KnownRecord } from './KnownRecord.ts';
import { looseVote } from './looseVote.ts';
import { TYPICAL_VOTE } from './tolerances.ts';

/** A slot is learned again from so many records that still show its known value, and so many that had none. */
const MAX_EXAMPLES = 6;
const MAX_EMPTY_EXAMPLES = 3;
const MAX_OTHERS = 12;

/** Describes each doubtful slot anew, where its remaining clues point and no sound slot is. Its parts follow. */
export function mendedByClues(slots: Slot[], holders: Excerpt[]): Slot[] {
  const contexts = holders.map(contextOf);
  const scopesOf = ({ sight }: Slot): Scope[] => contexts.map((context) => contextIn(context, sight).scope);
  const sound = new Map(
    slots.flatMap((slot) => slot.places.map((place) => [place, soundNodes(place, scopesOf(slot))])),
  );
  return slots.map((old) => {
    const scopes = scopesOf(old);
    const isRival = (place: Place): boolean =>
      !old.places.includes(place) &&
      place.kind === 'node' &&
      place.attribute === attributeOf(old) &&
      !place.cut;
    const rivals = [...sound].flatMap(([place, nodes]) => (nodes && isRival(place) ? [nodes] : []));
    const taken = scopes.map((_, index) => new Set(rivals.flatMap((nodes) => nodes[index])));
    const places = old.places.map((place) => (sound.get(place) ? place : redescribed(place, scopes, taken)));
    // What it was before its corrections is of the old layout, and must not come back when one is withdrawn.
    const slot = places.every((place) => old.places.includes(place))
      ? old
      : { ...old, places, untaught: undefined };
    if (slot.parts.length === 0) return slot;
    const values = holders.flatMap((holder) => readSlots([slot], holder)[0].excerpts.slice(0, 1));
    return { ...slot, parts: mendedByClues(slot.parts, values) };
  });
}

/** For each scope, the nodes of a place whose clues still agree. */
function soundNodes(place: Place, scopes: Scope[]): number[][] | undefined {
  if (place.kind !== 'node') return undefined;
  const outcomes = scopes.map((scope) => locate(place.locator, scope));
  const vote = mean(outcomes.flatMap(({ winners, highest }) => (winners.length > 0 ? highest() : [])));
  return vote >= TYPICAL_VOTE ? outcomes.map(({ winners }) => winners.map(({ node }) => node)) : undefined;
}

function redescribed(place: Place, scopes: Scope[], taken: Set<number>[]): Place {
  if (place.kind !== 'node') return place;
  const { winners, isNamed } = looseVote(place.locator, scopes, taken);
  if (winners.every(({ length }) => length === 0)) return place;
  const lessons = scopes.map((scope, index) => ({
    scope,
    nodes: winners[index].length > 0 || isNamed ? winners[index] : null,
  }));
  const locator = describeValues(lessons, place.locator.many, place.until);
  return { ...place, locator: withRivalsRuledOut(locator, lessons) };
}

/** Learns a slot from the known values that its records still show. It is then found in the record, not in a slot above. */
export function mendedByValues(
  slot: Slot,
  records: Excerpt[],
  pairs: Map<Excerpt, KnownRecord>,
): Slot | undefined {
  const known = spread([...pairs], 10 * MAX_EXAMPLES).flatMap(([record, own]) => {
    const values = knownValues(own, slot.id);
    return values ? [{ ...contextOf(record), values }] : [];
  });
  const isOutside = slot.places.some(
    ({ kind }) => kind === 'heading' || kind === 'data' || kind === 'script',
  );
  const filled = known.filter(({ values }) => values.length > 0);
  const shown = filled.filter(
    ({ record, values }) => isOutside || values.every((value) => isShownIn(record, value)),
  );
  // A few old values turn up by chance even where the field has gone.
  if (shown.length === 0 || shown.length < filled.length / 4) return undefined;
  const examples = [
    ...spread(shown, MAX_EXAMPLES),
    ...spread(
      known.filter(({ values }) => values.length === 0),
      MAX_EMPTY_EXAMPLES,
    ),
  ];
  const others = records.filter((record) => !examples.some((own) => own.record === record));
  const isList = slot.multiple || shown.some(({ values }) => values.length > 1);
  const { places, sight } = learnField(
    slot.name ?? '',
    examples,
    spread(others, MAX_OTHERS).map(contextOf),
    isList,
  );
  return places.length > 0 ? { ...slot, places, sight, untaught: undefined } : undefined;
}
