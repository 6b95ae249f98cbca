import { likeness } from '../alignment/primitiveDistance.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { naturalness } from '../locating/describeCut.ts';
import { BAR } from '../locating/textClues.ts';
import { isFrame } from '../mining/Content.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { lineage, textNodes } from '../page/NodeRange.ts';
import type { Cut, Place } from '../rules/Place.ts';
import { combined, readPlace, type Reading } from '../rules/readSlots.ts';
import { commonest, mean, share, top } from '../statistics.ts';
import type { Draft } from '../training/newSlot.ts';
import { proposePlaces, type Context, type Labelled } from './proposePlaces.ts';
import { isSameValue } from './TextSearch.ts';

/** A field may have a place for each variant of the template, or each part of a list, up to this many. */
const MAX_PLACES = 6;
/** Places are proposed from this many of the examples that are not yet explained. */
const MAX_SEEDS = 2;
/** Giving the examples comes before any guess about the other records. */
const EXAMPLE_WEIGHT = 10;
/** One place that gives a whole list is better than several, but not at any price. */
const LIST_WEIGHT = 1.2;
/** Finding nothing in a record is better than finding something doubtful. */
const MERIT_OF_NOTHING = 0.25;

interface Trial {
  place: Place;
  labelled: Reading[];
  others: Reading[];
}

/** Learns where a field is from its values in some records, and from what the other records have in those places. */
export function learnField(
  name: string,
  examples: Omit<Labelled, 'missing'>[],
  others: Context[],
  isList: boolean,
): Draft {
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
    const merit = (trial: Trial): number =>
      EXAMPLE_WEIGHT * accuracy(trial, current) +
      LIST_WEIGHT * completeness(trial, current) +
      promise(trial, trials, given) +
      affinity(trial.place, name);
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

/** F1 of what a place gives: the share of it that is right, and the share of the examples that it helps. */
function accuracy(trial: Trial, labelled: Labelled[]): number {
  const found = trial.labelled.map(({ excerpts }) => excerpts);
  const verdicts = labelled.flatMap(({ values }, index) =>
    found[index].map((own) => values.some((value) => gives(own, value))),
  );
  const precision = share(verdicts, Boolean);
  const recall = share(gains(trial, labelled), (gain) => gain > 0);
  return recall && (2 * precision * recall) / (precision + recall);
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
  return new Set(own.map((excerpt) => excerpt?.text)).size > 1 && own.every(agrees) && own.every(isElsewhere);
}

/** How well a place is likely to do on records that nobody labelled. */
function promise(trial: Trial, rivals: Trial[], given: string[]): number {
  const { place, labelled, others } = trial;
  const kind = commonest(given.map(tokenClass), 1) ?? 'text';
  const merits = others.map(({ excerpts, confidence }) => {
    if (excerpts.length === 0) return MERIT_OF_NOTHING;
    if (kind !== 'text' && tokenClass(valueOf(excerpts[0])) !== kind) return 0;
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
    mean(merits) +
    0.2 * Math.min(1, 2 * varies) +
    0.2 * agreement +
    0.2 * sureness +
    plainness(place, trial) +
    prominence(trial)
  );
}

/** Of places that do equally well, the simplest is likeliest to hold on other pages. */
function plainness(place: Place, { labelled, others }: Trial): number {
  if (place.kind !== 'node') return -0.1;
  const repeats = [...labelled, ...others].some(({ excerpts }) => excerpts.length > 1);
  const isNamed = place.locator.clues.some(({ decisive }) => decisive);
  return (
    -cutCost(place.cut, labelled) +
    (place.until ? -0.02 : 0) +
    (isNamed ? 0.05 : 0) +
    (place.locator.many ? (repeats ? 0.03 : -0.05) : 0)
  );
}

/** A cut is a guess: the more so if it counts words, or picks from text that spans many nodes. */
function cutCost(cut: Cut | null, labelled: Reading[]): number {
  if (!cut) return 0;
  const spanned = labelled.flatMap(({ excerpts }) =>
    excerpts.map(({ page, range }) => textNodes(page.document, range).length),
  );
  const isGuessed = naturalness(cut.start, 'start') < 0.1 || naturalness(cut.end, 'end') < 0.1;
  return 0.2 + (isGuessed ? 0.25 : 0) + 0.06 * Math.min(5, mean(spanned) - 1);
}

/** A page's own facts stand in its heading and its body; links and hidden text are often about other things. */
function prominence({ labelled }: Trial): number {
  const [excerpt] = labelled.flatMap(({ excerpts }) => excerpts);
  if (!excerpt || excerpt.source === 'markup') return 0;
  const { page, range } = excerpt;
  const above = lineage(page.document, page.nearestText(range.from, range.to));
  const isIn = (names: RegExp): boolean => above.some((node) => names.test(page.document.name(node)));
  return (
    (isIn(/^h1$/) && excerpt.source === 'nodes' ? 0.2 : 0) -
    (isIn(/^a$/) ? 0.05 : 0) -
    (above.some((node) => isFrame(page, node)) ? 0.15 : 0)
  );
}

/** A page that labels or marks a place with the field's own name probably means it. */
function affinity(place: Place, name: string): number {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const words = wordsOf(name);
  const clues =
    place.kind === 'node'
      ? place.locator.clues.filter(({ decisive, kind }) => decisive && kind !== 'path')
      : [];
  if (
    words.length > 0 &&
    clues.some(({ value }) => wordsOf(value.split(BAR)[1] ?? '').join() === words.join())
  )
    return 0.2;
  return clues.some(({ value }) =>
    words.some((word) => word.length > 3 && value.toLowerCase().includes(word)),
  )
    ? 0.05
    : 0;
}
