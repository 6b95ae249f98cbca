import { counted } from '../../counted.ts';
import { mean, share, spread } from '../../statistics.ts';
import { likeness } from '../encoding/primitiveDistance.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { isSameValue } from '../examples/TextSearch.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Slot } from '../rules/Rule.ts';
import { isShownIn } from './isShownIn.ts';
import { MIN_MEAN_VOTE, MAX_MISSED, TYPICAL_VOTE } from './tolerances.ts';

/** What a slot gives in one record, and what it once gave. */
export interface Sighting {
  record: Excerpt;
  values: string[];
  /** The lowest of the votes for the slot and for those that it is a part of. */
  vote: number;
  known: string[] | undefined;
}

const MIN_LIKENESS = 0.5;
/** A slot has run dry if it lacks half of the values that it should have, and at least this many. */
const MIN_LACKING = 2.5;
const MAX_COMPARED = 20;

/** Known values have the last word. Where they have all changed, or there are none, the clues speak. */
export function faultOfSlot(slot: Slot, sightings: Sighting[], earlier: string[][]): string | undefined {
  const compared = sightings.filter(({ known, values }) => known && known.length + values.length > 0);
  const changed = compared.filter(
    ({ known = [], values }) => !isSameValue(known.join('\0'), values.join('\0')),
  );
  const isPassedOver = ({ record, known = [], values }: Sighting): boolean =>
    known.length > 0 && known.every((value) => values.includes(value) || isShownIn(record, value));
  const passedOver = changed.filter(isPassedOver);
  // A shop may well show an old price beside the new one. So a sure vote is believed, unless that is the rule.
  const isDoubtful = ({ values, vote }: Sighting): boolean => values.length === 0 || vote < TYPICAL_VOTE;
  const gained = changed.filter(({ known }) => known?.length === 0);
  const errors = [...passedOver, ...gained].filter(isDoubtful).length;
  if (errors > MAX_MISSED * compared.length || passedOver.length > compared.length / 2) {
    const count = Math.max(errors, passedOver.length);
    return `no longer gives what the page still shows, in ${count} of ${counted(compared.length, 'known record')}`;
  }
  if (changed.length < compared.length / 2) return undefined;

  const filled = sightings.filter(({ values }) => values.length > 0);
  const usualFill = earlier.length > 0 ? share(earlier, ({ length }) => length > 0) : slot.fill;
  const expected = usualFill * sightings.length;
  // A field that is sure of itself wherever it is found has only become rarer, as a discount does after a sale.
  const isRarer = filled.length > 0 && mean(filled.map(({ vote }) => vote)) >= TYPICAL_VOTE;
  if (!isRarer && expected - filled.length >= Math.max(MIN_LACKING, expected / 2)) {
    return `is empty in ${sightings.length - filled.length} of ${counted(sightings.length, 'record')}`;
  }
  if (filled.length === 0) return undefined;
  const texts = spread(filled, MAX_COMPARED).map(({ values }) => values[0]);
  if (areUnlike(texts, slot, spread(earlier.flat(), MAX_COMPARED))) {
    return `now gives values of another kind, such as "${texts[0].slice(0, 60).toWellFormed()}"`;
  }
  const vote = mean(filled.map((own) => own.vote));
  return vote < MIN_MEAN_VOTE ? `is found by only ${Math.round(100 * vote)}% of its clues` : undefined;
}

function areUnlike(texts: string[], { suggestedType }: Slot, earlier: string[]): boolean {
  if (earlier.length > 0) return mean(texts.map((text) => likeness(text, earlier))) < MIN_LIKENESS;
  const others = texts.filter((text) => tokenClass(text) !== suggestedType);
  return suggestedType !== 'text' && others.length >= Math.max(MIN_LACKING, 0.8 * texts.length);
}
