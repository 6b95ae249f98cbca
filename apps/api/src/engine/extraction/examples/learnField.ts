import { likeness } from '../alignment/primitiveDistance.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import type { Place } from '../rules/Place.ts';
import { combined, readPlace, type Reading } from '../rules/readSlots.ts';
import { best, mean, share, sum } from '../statistics.ts';
import type { Draft } from '../training/newSlot.ts';
import { proposePlaces, type Context, type Labelled } from './proposePlaces.ts';
import { isSameValue } from './TextSearch.ts';

/** A field may have a place for each variant of the template, or each part of a list, up to this many. */
const MAX_PLACES = 6;
/** Places are proposed from this many of the examples that are not yet explained. */
const MAX_SEEDS = 2;
/** Giving the examples comes before any guess about the other records. */
const EXAMPLE_WEIGHT = 10;
/** Finding nothing in a record is better than finding something doubtful. */
const MERIT_OF_NOTHING = 0.25;

interface Trial {
  place: Place;
  labelled: Reading[];
  others: Reading[];
}

/** Learns where a field is from its values in some records, and from what the other records have in those places. */
export function learnField(examples: Omit<Labelled, 'missing'>[], others: Context[], isList: boolean): Draft {
  const chosen: Trial[] = [];
  let labelled = examples.map((example) => ({ ...example, missing: example.values }));
  const given = examples.flatMap(({ values }) => values);
  while (chosen.length < MAX_PLACES) {
    const current = labelled;
    const seeds = current.filter(({ missing }) => missing.length > 0).slice(0, MAX_SEEDS);
    const read = (place: Place, contexts: Context[]): Reading[] =>
      contexts.map(({ record, scope }) => readPlace(place, record, scope));
    const trials: Trial[] = [];
    for (const seed of seeds) {
      const places = proposePlaces(seed, current, others);
      trials.push(
        ...places.map((place) => ({ place, labelled: read(place, current), others: read(place, others) })),
      );
      if (trials.some((trial) => accuracy(trial, current) === 1)) break;
    }
    const winner = best(
      trials,
      (trial) => EXAMPLE_WEIGHT * accuracy(trial, current) + promise(trial, trials, given),
    );
    if (!winner || accuracy(winner, current) === 0) break;
    chosen.push(winner);
    labelled = current.map((own, index) => ({
      ...own,
      missing: own.missing.filter(
        (value) => !winner.labelled[index].excerpts.some((excerpt) => gives(excerpt, value)),
      ),
    }));
  }
  const multiple = isList || chosen.some((trial) => trial.others.some(({ excerpts }) => excerpts.length > 1));
  const values = [...examples, ...others].map(
    (_, index) =>
      combined(
        chosen.map((trial) => [...trial.labelled, ...trial.others][index]),
        multiple,
      ).excerpts,
  );
  return { places: chosen.map(({ place }) => place), multiple, values, suggestedName: null };
}

/** An example may give an address as it is written in the page, while the slot gives it absolute. */
function gives({ text, source, page }: Excerpt, value: string): boolean {
  return isSameValue(text, value) || (source === 'markup' && URL.parse(value, page.baseUrl)?.href === text);
}

/** F1 of what a place gives against what is still missing. */
function accuracy(trial: Trial, labelled: Labelled[]): number {
  const found = trial.labelled.map(({ excerpts }) => excerpts);
  const hits = sum(
    labelled.map(
      ({ missing }, index) => missing.filter((value) => found[index].some((own) => gives(own, value))).length,
    ),
  );
  const wrong = sum(
    labelled.map(
      ({ values }, index) => found[index].filter((own) => !values.some((value) => gives(own, value))).length,
    ),
  );
  return (2 * hits) / (hits + wrong + sum(labelled.map(({ missing }) => missing.length)));
}

/** How well a place is likely to do on records that nobody labelled. */
function promise(trial: Trial, rivals: Trial[], given: string[]): number {
  const { place, labelled, others } = trial;
  const merits = others.map(({ excerpts, confidence }) => {
    if (excerpts.length === 0) return MERIT_OF_NOTHING;
    return (confidence + mean(excerpts.map((excerpt) => likeness(valueOf(excerpt), given)))) / 2;
  });
  const firstOf = ({ excerpts }: Reading): string => excerpts[0]?.text ?? '';
  const varies = share(others, (reading) => firstOf(reading) !== '' && !given.includes(firstOf(reading)));
  const agreement = mean(
    others.map((reading, index) =>
      share(rivals, (rival) => firstOf(reading) !== '' && firstOf(rival.others[index]) === firstOf(reading)),
    ),
  );
  const sureness = mean(labelled.map(({ confidence }) => confidence));
  return (
    mean(merits) + 0.2 * Math.min(1, 2 * varies) + 0.2 * agreement + 0.2 * sureness + plainness(place, trial)
  );
}

/** Of places that do equally well, the simplest is likeliest to hold on other pages. */
function plainness(place: Place, { labelled, others }: Trial): number {
  if (place.kind !== 'node') return -0.1;
  const repeats = [...labelled, ...others].some(({ excerpts }) => excerpts.length > 1);
  const isNamed = place.locator.clues.some(({ decisive }) => decisive);
  return (
    (place.cut ? -0.25 : 0) +
    (place.until ? -0.02 : 0) +
    (isNamed ? 0.05 : 0) +
    (place.locator.many ? (repeats ? 0.03 : -0.05) : 0)
  );
}
