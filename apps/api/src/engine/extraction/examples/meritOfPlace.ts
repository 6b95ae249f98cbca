import { commonest, mean, share } from '../../statistics.ts';
import { likeness } from '../encoding/primitiveDistance.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { naturalness } from '../locating/describeCut.ts';
import { BAR, singular } from '../locating/textClues.ts';
import { isFrame } from '../mining/isFrame.ts';
import { valueOf } from '../page/Excerpt.ts';
import { lineage, textNodes } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isInRunningText } from '../page/runs.ts';
import type { Cut } from '../locating/Cut.ts';
import type { NodePlace, Place } from '../rules/Place.ts';
import type { SlotResult } from '../rules/readSlots.ts';
import type { Labelled } from './Context.ts';
import { isSameValue, TextSearch } from './TextSearch.ts';

/** A place, and what it gives in the examples and in the other records. */
export interface Trial {
  place: Place;
  labelled: SlotResult[];
  others: SlotResult[];
}

/** Each on the scale of the values found in other records, which are worth from 0 to 1. */
const MERITS = {
  /** Finding nothing in a record is better than finding something doubtful. */
  nothingFound: 0.25,
  /** A place that says the same everywhere may match the example by chance. */
  varies: 0.2,
  /** Where a page shows a value several times, the odd one out is about something else. */
  agreesWithRivals: 0.2,
  sureOfExamples: 0.2,
  /** The fields of one record stand together. */
  amongCompanions: 0.25,
  /** A label or a class outlasts a position, above all if it is the field's own name. */
  named: 0.1,
  labelled: 0.1,
  labelledAsField: 0.5,
  labelMentionsField: 0.35,
  wordedAsField: 0.2,
  markedAsField: 0.05,
  /** A page's own facts are in its heading and its body. Links, menus and metadata are often about other things. */
  topHeading: 0.2,
  inLink: -0.05,
  inFrame: -0.15,
  /** A value that a sentence happens to mention is not a field of the template. */
  inSentence: -0.35,
  notANode: -0.1,
  /** Of places that do equally well, the simplest is likeliest to hold on other pages. */
  run: -0.02,
  listThatRepeats: 0.03,
  listThatDoesNot: -0.05,
  /** A cut is a guess: the more so if it has no delimiter to go by, or picks from text in many nodes. */
  cut: -0.2,
  undelimitedCut: -0.25,
  eachNodeCutFrom: -0.06,
};
/** So many nodes away, a value is half as near. */
const NEARBY = 25;
const MAX_OCCURRENCES = 20;
const MAX_NODES_COUNTED = 5;
const MIN_NATURALNESS = 0.1;

/** How well a place is likely to do on records that nobody labelled. */
export function meritOfPlace(
  trial: Trial,
  rivals: Trial[],
  { name, given, examples }: { name: string; given: string[]; examples: Labelled[] },
): number {
  const { place, labelled, others } = trial;
  const firstOf = ({ excerpts }: SlotResult): string => excerpts[0]?.text ?? '';
  const varying = share(others, (reading) => firstOf(reading) !== '' && !given.includes(firstOf(reading)));
  const agreement = (reading: SlotResult, index: number): number =>
    share(rivals, (rival) => firstOf(reading) !== '' && firstOf(rival.others[index]) === firstOf(reading));
  return (
    mean(others.map((reading) => plausibility(reading, given))) +
    MERITS.varies * Math.min(1, 2 * varying) +
    MERITS.agreesWithRivals * mean(others.map(agreement)) +
    MERITS.sureOfExamples * mean(labelled.map(({ confidence }) => confidence())) +
    MERITS.amongCompanions * mean(labelled.map((reading, index) => nearness(reading, examples[index]))) +
    plainness(trial) +
    prominence(trial) +
    affinity(place, name)
  );
}

function plausibility({ excerpts, confidence }: SlotResult, given: string[]): number {
  if (excerpts.length === 0) return MERITS.nothingFound;
  const kind = commonest(given.map(tokenClass), 1) ?? 'text';
  if (kind !== 'text' && tokenClass(valueOf(excerpts[0])) !== kind) return 0;
  return (confidence() + mean(excerpts.map((excerpt) => likeness(valueOf(excerpt), given)))) / 2;
}

/** From 0 to 1: how near a value is to the nearest of the example's other values. */
function nearness({ excerpts: [excerpt] }: SlotResult, { companions = [] }: Labelled): number {
  if (excerpt?.source !== 'nodes') return 0;
  const { page, range, text } = excerpt;
  const first = page.nearestText(range.from, range.to);
  const distances = companions
    .filter((value) => !isSameValue(value, text))
    .flatMap((value) => TextSearch.of(page).occurrences(value).slice(0, MAX_OCCURRENCES))
    .filter(({ from }) => from < range.from || from >= range.to)
    .map(({ from }) => Math.abs(from - first));
  return NEARBY / (NEARBY + Math.min(...distances));
}

function plainness({ place, labelled, others }: Trial): number {
  if (place.kind !== 'node') return MERITS.notANode;
  const repeats = [...labelled, ...others].some(({ excerpts }) => excerpts.length > 1);
  const asList = repeats ? MERITS.listThatRepeats : MERITS.listThatDoesNot;
  return (
    (place.cut ? cutMerit(place.cut, labelled) : 0) +
    (place.until ? MERITS.run : 0) +
    (place.locator.clues.some(({ decisive }) => decisive) ? MERITS.named : 0) +
    (labelsOf(place).length > 0 ? MERITS.labelled : 0) +
    (place.locator.many ? asList : 0)
  );
}

function cutMerit({ start, end }: Cut, labelled: SlotResult[]): number {
  const spanned = labelled.flatMap(({ excerpts }) =>
    excerpts.map(({ page, range }) => textNodes(page.document, range).length),
  );
  const isUndelimited = Math.min(naturalness(start, 'start'), naturalness(end, 'end')) < MIN_NATURALNESS;
  const furtherNodes = Math.min(MAX_NODES_COUNTED, mean(spanned) - 1);
  return MERITS.cut + (isUndelimited ? MERITS.undelimitedCut : 0) + MERITS.eachNodeCutFrom * furtherNodes;
}

function prominence({ place, labelled }: Trial): number {
  const [excerpt] = labelled.flatMap(({ excerpts }) => excerpts);
  if (!excerpt || excerpt.source === 'markup') return 0;
  const { page, range, source } = excerpt;
  const above = lineage(page.document, page.nearestText(range.from, range.to));
  const isIn = (name: string): boolean => above.some((node) => page.document.name(node) === name);
  return (
    (isIn('h1') && source === 'nodes' ? MERITS.topHeading : 0) +
    (isInSentence(place, page, above) ? MERITS.inSentence : 0) +
    (isIn('a') ? MERITS.inLink : 0) +
    (above.some((node) => isFrame(page, node)) ? MERITS.inFrame : 0)
  );
}

function isInSentence(place: Place, { document }: PageIndex, above: number[]): boolean {
  if (place.kind !== 'node') return false;
  const isWord = (item = ''): boolean => /^(\p{L}+|<text>)$/u.test(item);
  if (isWord(place.cut?.start?.before.at(-1)) && isWord(place.cut?.end?.after[0])) return true;
  const isNamed = place.locator.clues.some(({ decisive }) => decisive);
  return !isNamed && above.some((node) => isInRunningText(document, node));
}

/** The wordings that name the place. */
function labelsOf({ locator }: NodePlace): string[] {
  return locator.clues.flatMap(({ decisive, shared, value }) =>
    decisive && !shared ? value.split(BAR).slice(1) : [],
  );
}

function affinity(place: Place, name: string): number {
  const wordsOf = (text: string): string[] =>
    singular(text)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const words = wordsOf(name);
  if (place.kind !== 'node' || words.length === 0) return 0;
  const mentions = (text: string): boolean =>
    words.some((word) => word.length > 3 && text.toLowerCase().includes(word));
  const isName = (label = ''): boolean => wordsOf(label).join() === words.join();
  if (labelsOf(place).some(isName)) return MERITS.labelledAsField;
  if (labelsOf(place).some(mentions)) return MERITS.labelMentionsField;
  if (place.locator.clues.some(({ kind, value }) => kind === 'label' && isName(value.split(BAR)[1])))
    return MERITS.wordedAsField;
  const isMarked = place.locator.clues.some(
    ({ decisive, kind, value }) => decisive && kind === 'mark' && mentions(value),
  );
  return isMarked ? MERITS.markedAsField : 0;
}
