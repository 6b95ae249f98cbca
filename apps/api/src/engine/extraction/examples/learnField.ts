import { ROOT } from '../../html/index.ts';
import { mean, share, top } from '../../statistics.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Place } from '../rules/Place.ts';
import { combined, readPlace, type SlotResult } from '../rules/readSlots.ts';
import type { Draft } from '../training/newSlot.ts';
import { contextIn, type Context, type Labelled } from './Context.ts';
import { meritOfPlace, type Trial } from './meritOfPlace.ts';
import { proposePlaces } from './proposePlaces.ts';
import { sightFor } from './sightFor.ts';
import { comparable, isSameValue } from './TextSearch.ts';

/** A field may have a place for each variant of the template, or each part of a list, up to this many. */
const MAX_PLACES = 6;
/** Places are proposed from this many of the examples that are not yet explained. */
const MAX_SEEDS = 2;
/** Giving the examples comes before any guess about the other records. */
const EXAMPLE_WEIGHT = 10;
/** One place that gives a whole list is better than several, but not at any price. */
const LIST_WEIGHT = 1.2;

/** Learns where a field is from its values in some records, and from what the other records have in those places. */
export function learnField(
  name: string,
  examples: Omit<Labelled, 'missing'>[],
  unlabelled: Context[],
  isList: boolean,
): Draft {
  let chosen: Trial[] = [];
  const sight = sightFor(examples);
  const others = unlabelled.map((context) => contextIn(context, sight));
  let labelled = examples.map((example) => ({ ...contextIn(example, sight), missing: example.values }));
  const given = examples.flatMap(({ values }) => values);
  while (chosen.length < MAX_PLACES) {
    const current = labelled;
    const seeds = current.filter(({ missing }) => missing.length > 0).slice(0, MAX_SEEDS);
    const read = (place: Place, contexts: Context[]): SlotResult[] =>
      contexts.map(({ record, scope }) => readPlace(place, record, scope));
    const trials: Trial[] = [];
    for (const seed of seeds) {
      const places = proposePlaces(seed, current, others);
      trials.push(
        ...places.map((place) => ({ place, labelled: read(place, current), others: read(place, others) })),
      );
      if (trials.some((trial) => accuracy(trial, current) === 1)) break;
    }
    const merit = (trial: Trial): number =>
      EXAMPLE_WEIGHT * accuracy(trial, current) +
      LIST_WEIGHT * completeness(trial, current) +
      meritOfPlace(trial, trials, { name, given, examples: current });
    const [winner, ...runnersUp] = top(trials, trials.length, merit);
    if (!winner || accuracy(winner, current) === 0) break;
    chosen.push(winner);
    const reserve = isList ? undefined : runnersUp.find((trial) => backsUp(trial, winner));
    if (reserve) chosen.push(reserve);
    labelled = current.map((own, index) => ({
      ...own,
      missing: own.missing.filter(
        (value) => !winner.labelled[index].excerpts.some((excerpt) => gives(excerpt, value)),
      ),
    }));
  }
  // A single value comes from the first place that is sure. So a variant's own place goes before one that errs in it.
  if (!isList) chosen.sort((a, b) => errorsOf(a, labelled) - errorsOf(b, labelled));
  if (!isList) chosen = withPriceRole(chosen, labelled, others);
  const multiple = isList || chosen.some((trial) => trial.others.some(({ excerpts }) => excerpts.length > 1));
  const values = [...examples, ...others].map(
    (_, index) =>
      combined(
        chosen.map((trial) => [...trial.labelled, ...trial.others][index]),
        multiple,
      ).excerpts,
  );
  return { places: chosen.map(({ place }) => place), multiple, values, suggestedName: null, sight };
}

/**
 * Where the examples are a list's prices, or its old prices, that is what is meant, also in a record that is reduced
 * though none of them was. Places that find no less are quicker, and have the role only behind them.
 */
function withPriceRole(chosen: Trial[], labelled: Labelled[], others: Context[]): Trial[] {
  const given = labelled.flatMap(({ values }) => values);
  const areCards = labelled.every(({ record }) => record.source === 'nodes' && record.range.from > ROOT + 1);
  if (!areCards || given.length === 0 || !given.every((value) => tokenClass(value) === 'money'))
    return chosen;
  for (const column of ['price', 'old_price'] as const) {
    const place: Place = { kind: 'standard', of: 'product', column };
    const read = ({ record, scope }: Context): SlotResult => readPlace(place, record, scope);
    const role = { place, labelled: labelled.map(read), others: others.map(read) };
    const textOf = ({ excerpts }: SlotResult): string => excerpts.map(({ text }) => text).join();
    if (!labelled.every(({ values }, index) => isSameValue(values.join(), textOf(role.labelled[index]))))
      continue;
    const differs = [...role.labelled, ...role.others].some((own, index) => {
      const found = textOf(
        combined(
          chosen.map((trial) => [...trial.labelled, ...trial.others][index]),
          false,
        ),
      );
      return textOf(own)
        ? !comparable(found).includes(comparable(textOf(own)))
        : column === 'old_price' && found !== '';
    });
    return differs ? [role] : [...chosen, role];
  }
  return chosen;
}

/** An example may give an address as it is written in the page, while the slot gives it absolute. */
export function gives({ text, source, page }: Excerpt, value: string): boolean {
  return isSameValue(text, value) || (source === 'markup' && URL.parse(value, page.baseUrl)?.href === text);
}

/** F1 of what a place gives: the share of it that is right, and the share of the examples that it helps. */
function accuracy(trial: Trial, labelled: Labelled[]): number {
  const precision = share(verdictsOn(trial, labelled), Boolean);
  const recall = share(gains(trial, labelled), (gain) => gain > 0);
  return recall && (2 * precision * recall) / (precision + recall);
}

function errorsOf(trial: Trial, labelled: Labelled[]): number {
  return verdictsOn(trial, labelled).filter((isRight) => !isRight).length;
}

/** For each thing that a place gives in the examples, whether it is right. */
function verdictsOn(trial: Trial, labelled: Labelled[]): boolean[] {
  return labelled.flatMap(({ values }, index) =>
    trial.labelled[index].excerpts.map((own) => values.some((value) => gives(own, value))),
  );
}

function completeness(trial: Trial, labelled: Labelled[]): number {
  return mean(gains(trial, labelled));
}

/** For each example with values still missing, the share of them that the place gives. */
function gains(trial: Trial, labelled: Labelled[]): number[] {
  return labelled.flatMap(({ missing }, index) => {
    const isGiven = (value: string): boolean =>
      trial.labelled[index].excerpts.some((own) => gives(own, value));
    return missing.length > 0 ? [share(missing, isGiven)] : [];
  });
}

/** A page often shows a value twice. A second place that has always agreed stands in where the first is missing. */
function backsUp(trial: Trial, winner: Trial): boolean {
  const [own, theirs] = [trial, winner].map(({ labelled, others }) =>
    [...labelled, ...others].map(({ excerpts }) => excerpts.at(0)),
  );
  const agrees = (excerpt: Excerpt | undefined, index: number): boolean =>
    isSameValue(excerpt?.text ?? '', theirs[index]?.text ?? '');
  const isElsewhere = (excerpt: Excerpt | undefined, index: number): boolean => {
    const other = theirs[index]?.range;
    return !excerpt || !other || excerpt.range.to <= other.from || excerpt.range.from >= other.to;
  };
  return (
    new Set(own.flatMap((excerpt) => excerpt?.text ?? [])).size > 1 &&
    own.every(agrees) &&
    own.every(isElsewhere)
  );
}
