import { distinct } from '../../collections.ts';
import { titleOf } from '../../html/index.ts';
import type { OnProgress } from '../../Progress.ts';
import { shortened } from '../../shortened.ts';
import { mean, spread } from '../../statistics.ts';
import type { List } from '../mining/List.ts';
import { PageTraits } from '../mining/PageTraits.ts';
import { excerptOf, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { RecordFinder } from '../rules/Place.ts';
import { recordsOn } from '../rules/recordsOn.ts';
import { RULE_VERSION, type Rule, type Slot } from '../rules/Rule.ts';
import type { Encoding } from '../encoding/encodings.ts';
import { describeRecords, describeWholePage } from './describeRecords.ts';
import { newSlot, type Draft } from './newSlot.ts';
import { dataDrafts, headingDrafts } from './outerDrafts.ts';
import { MAX_ALIGNED, split } from './splitSlot.ts';
import { withUnwrittenValues } from './withUnwrittenValues.ts';

/** Records, and how they are found: `null` for whole pages. */
export interface Training {
  records: Excerpt[];
  finder: RecordFinder | null;
  encoding: Encoding;
}

/** A signature longer than this is no longer for people to read. */
const LONGEST_SIGNATURE = 600;
const LONGEST_NAME = 60;
/** About so many nodes are aligned, in at least so many records. */
const NODES_ALIGNED = 800;
const MIN_ALIGNED = 12;
/** This share of them are taken at even steps, and the rest for having something that no other has. */
const EVEN_SHARE = 0.7;

/** Where the three ways in meet: aligned records become a rule. `refine` has the last word on the slots. */
export function buildRule(
  { records, finder, encoding }: Training,
  refine: (slots: Slot[], drafts: Draft[]) => Slot[] = (slots) => slots,
): Rule {
  const sample = sampleOf(records);
  const { drafts: aligned, signature } = split(sample, encoding);
  const drafts = withUnwrittenValues(aligned, sample);
  const all = finder ? [...headingDrafts(records, sample), ...drafts] : [...drafts, ...dataDrafts(sample)];
  return {
    version: RULE_VERSION,
    name: ruleName(records[0].page),
    signature: shortened(signature, LONGEST_SIGNATURE),
    encoding,
    sight: 'shown',
    records: finder ?? describeWholePage(aligned.flatMap(({ values }) => values.flat())),
    ...(finder?.locator.many && { distinct: true }),
    slots: refine(
      all.map((draft, index) => newSlot(`s${index + 1}`, encoding, draft)),
      all,
    ),
    keySlotIds: null,
    locale: null,
    corrections: [],
  };
}

/** Slots are aligned on the records that the rule will find, if those are not the ones that were mined. */
export function trainingOn(page: PageIndex, list: List, encoding: Encoding = 'block-tag'): Training {
  const mined = list.records.map((range) => excerptOf(page, range));
  const finder = describeRecords(mined, list.extent);
  const found = list.extent.siblings === 1 ? mined : recordsOn(page, finder);
  return { records: found.length > 1 ? found : mined, finder, encoding };
}

/** Lists that were mined apart, such as the rows with a note and those without, can lead to one and the same table. */
export function withoutRepeats(trainings: Training[]): Training[] {
  if (trainings.length < 2) return trainings;
  return distinct(trainings, ({ records, finder }) =>
    (finder ? recordsOn(records[0].page, finder) : records)
      .map(({ range, offset }) => `${range.from}-${range.to}+${offset}`)
      .join(),
  );
}

/** Adds the records that a training's finder finds on the pages that it has none from. */
export function withFurtherPages(training: Training, pages: PageIndex[]): Training {
  const { records, finder } = training;
  const further = pages.flatMap((page) =>
    finder && page !== records[0].page ? recordsOn(page, finder) : [],
  );
  return { ...training, records: [...records, ...further] };
}

/** Builds a rule for each training, and reports the progress. */
export function buildEach<T>(trainings: T[], build: (training: T) => Rule, onProgress?: OnProgress): Rule[] {
  onProgress?.({ stage: 'Finding columns', done: 0, total: trainings.length });
  const rules = trainings.map((training, index) => {
    const rule = build(training);
    onProgress?.({ stage: 'Finding columns', done: index + 1, total: trainings.length });
    return rule;
  });
  return rules.filter(({ slots }) => slots.length > 0);
}

export function ruleName(page: PageIndex): string {
  return shortened(titleOf(page.document) ?? 'Records', LONGEST_NAME);
}

export function sampleOf(records: Excerpt[]): Excerpt[] {
  const size = mean(records.map(({ range, source }) => (source === 'part' ? 1 : range.to - range.from)));
  const count = Math.min(MAX_ALIGNED, Math.max(MIN_ALIGNED, Math.round(NODES_ALIGNED / size)));
  if (records.length <= count) return records;
  const sample = new Set(spread(records, Math.ceil(count * EVEN_SHARE)));
  const traitsOf = ({ page, range }: Excerpt): string[] => [...PageTraits.of(page).traitsIn(range)];
  const seen = new Set([...sample].flatMap(traitsOf));
  for (const record of records) {
    if (sample.size === count) break;
    if (record.source === 'part' || traitsOf(record).every((trait) => seen.has(trait))) continue;
    sample.add(record);
    for (const trait of traitsOf(record)) seen.add(trait);
  }
  return records.filter((record) => sample.has(record));
}
