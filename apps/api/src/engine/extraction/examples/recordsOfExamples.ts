import { firstIndexWhere } from '../../collections.ts';
import { InputError } from '../../InputError.ts';
import { findLists } from '../mining/findLists.ts';
import { findTextLists } from '../mining/findTextLists.ts';
import type { RankedList } from '../mining/List.ts';
import { excerptOf, type Excerpt } from '../page/Excerpt.ts';
import { commonAncestor, indexHolding, rangeOf, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { RecordFinder } from '../rules/Place.ts';
import { TEXT_ENCODINGS } from '../encoding/encodings.ts';
import { best, countEach, sum } from '../../statistics.ts';
import { describeRecords, describeTextRecords, shareFound } from '../training/describeRecords.ts';
import { answerIn } from './holdersOf.ts';
import { valuesIn, type GivenRecord } from './readExamples.ts';
import { TextSearch } from './TextSearch.ts';

export interface ExampleList {
  finder: RecordFinder;
  records: Excerpt[];
}

/** At least this share of the examples' values lie inside their records. The rest may be in headings. */
const MIN_INSIDE = 0.5;
const NEARLY = 0.85;
const MAX_TRIED = 3;

/** The list of a page in which each example is a record of its own. */
export function listOfExamples(page: PageIndex, examples: GivenRecord[]): ExampleList {
  const search = TextSearch.of(page);
  const occurrences = examples.map((example) =>
    valuesIn(example)
      .map((value) => search.occurrences(value))
      .filter(({ length }) => length > 0),
  );
  const total = sum(occurrences.map(({ length }) => length));
  const inside = (records: NodeRange[]): number => {
    const holders = occurrences.map((values) => values.flatMap((own) => recordsHolding(own, records)));
    const pairs = pairUp(holders);
    return pairs.some(({ held }, index) => held === 0 && occurrences[index].length > 0)
      ? 0
      : sum(pairs.map(({ held }) => held));
  };
  for (let least = total; least >= MIN_INSIDE * total; least -= examples.length) {
    const lists = findLists(page, { accepts: (records) => inside(records) >= least });
    if (lists.length > 0) return firstFindable(page, lists);
    const textList = least === total ? textListOf(page, examples, occurrences.flat()) : undefined;
    if (textList) return textList;
  }
  throw new InputError(
    `${examples[0].label} and ${examples[1].label} are not two records of one list on ${page.url}. Check that each row’s values belong together.`,
  );
}

/** The records that hold some of the occurrences. Both are in order, and only those within the list's span are tried. */
function recordsHolding(occurrences: NodeRange[], records: NodeRange[]): number[] {
  const firstFrom = (node: number): number =>
    firstIndexWhere(0, occurrences.length, (index) => occurrences[index].from >= node);
  const near =
    records.length > 0
      ? occurrences.slice(firstFrom(records[0].from), firstFrom(records[records.length - 1].to))
      : [];
  return [...new Set(near.map((range) => indexHolding(records, range)))].filter(
    (index) => index !== undefined,
  );
}

/** Of lists that score nearly alike, the best that can be told from its surroundings. */
function firstFindable(page: PageIndex, lists: RankedList[]): ExampleList {
  const tried: ExampleList[] = [];
  for (const list of lists.filter(({ score }) => score >= NEARLY * lists[0].score).slice(0, MAX_TRIED)) {
    const records = list.records.map((range) => excerptOf(page, range));
    const finder = describeRecords(records, list.extent);
    if (shareFound(records, finder) >= NEARLY) return { finder, records };
    tried.push({ finder, records });
  }
  return tried[0];
}

/** The record of each example: the first not yet taken that holds the most of its values. */
export function recordsOfExamples(examples: GivenRecord[], records: Excerpt[]): (Excerpt | undefined)[] {
  return pairUp(examples.map((example) => holdersAmong(records, example))).map(
    ({ record }) => records[record],
  );
}

function holdersAmong(records: Excerpt[], example: GivenRecord): number[] {
  return valuesIn(example).flatMap((value) =>
    records.flatMap(({ text }, index) => (answerIn(text, value) ? [index] : [])),
  );
}

/** For each example, the records are listed once for each value that they hold. */
function pairUp(holders: number[][]): { record: number; held: number }[] {
  const taken = new Set<number>();
  return holders.map((own) => {
    const counts = [...countEach(own)].filter(([record]) => !taken.has(record)).sort(([a], [b]) => a - b);
    const [record, held] = best(counts, ([, count]) => count) ?? [-1, 0];
    taken.add(record);
    return { record, held };
  });
}

/** Records that are lines, sentences or phrases of one text. */
function textListOf(
  page: PageIndex,
  examples: GivenRecord[],
  occurrences: NodeRange[][],
): ExampleList | undefined {
  const { document } = page;
  if (occurrences.length === 0) return undefined;
  const holder = occurrences.reduce(
    (node, [{ from }]) => commonAncestor(document, node, from),
    occurrences[0][0].from,
  );
  const whole = excerptOf(
    page,
    rangeOf(document, Math.max(1, document.isText(holder) ? document.parent(holder) : holder)),
  );
  if (whole.range.to - whole.range.from > 2 && document.name(whole.range.from) !== 'pre') return undefined;
  const holdsAll = (records: Excerpt[]): boolean =>
    pairUp(examples.map((example) => holdersAmong(records, example))).every(
      ({ held }, index) => held === valuesIn(examples[index]).length,
    );
  const list = TEXT_ENCODINGS.flatMap((encoding) => findTextLists(whole, encoding)).find(({ records }) =>
    holdsAll(records),
  );
  return list && { finder: describeTextRecords(whole, list.cuts), records: list.records };
}
