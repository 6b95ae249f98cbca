import { ROOT } from '../html/index.ts';
import { InputError } from '../InputError.ts';
import type { Page, Span } from '../Page.ts';
import type { OnProgress } from '../Progress.ts';
import { decideColumns } from './columns/decideColumns.ts';
import { extentOf } from './mining/delimit.ts';
import { findLists, miningProgress, type Search } from './mining/findLists.ts';
import { findTextLists } from './mining/findTextLists.ts';
import { isMeantBy } from './mining/isMeantBy.ts';
import type { List } from './mining/List.ts';
import { listsToOffer } from './mining/listsToOffer.ts';
import { matchBlock } from './mining/matchBlock.ts';
import { excerptIn, excerptOf, textSpanOf, type Excerpt } from './page/Excerpt.ts';
import { enclosedRange } from './page/enclosedRange.ts';
import { textNodes, type NodeRange } from './page/NodeRange.ts';
import type { PageIndex } from './page/PageIndex.ts';
import { wholePage } from './rules/recordsOn.ts';
import { ENCODINGS, isMarkupEncoding, TEXT_ENCODINGS, type Encoding } from './encoding/encodings.ts';
import type { Rule, Slot } from './rules/Rule.ts';
import {
  buildEach,
  buildRule,
  trainingOn,
  withFurtherPages,
  withoutRepeats,
  type Training,
} from './training/buildRule.ts';
import { describeRecords, describeTextRecords } from './training/describeRecords.ts';
import { indexPages } from './training/indexPages.ts';
import { refineSlots } from './training/refineSlots.ts';
import { withScriptValues } from './training/withScriptValues.ts';

export interface EncloseOptions {
  /** The paper's k: how many records the block holds. Left out, every k is tried. */
  recordCount?: number;
  /** Left out, each slot is drilled down as far as its values clearly share a build. */
  encoding?: Encoding;
  trainingPages?: Page[];
  onProgress?: OnProgress;
}

/** The lines of a `pre` are records if they are this alike. */
const MIN_UNIFORMITY = 0.6;
/** A list of more nodes than this is not also offered as one record. */
const LARGEST_ALTERNATIVE = 200;

interface Enclosure {
  page: PageIndex;
  block: Span;
  range: NodeRange;
  others: PageIndex[];
  recordCount: number | undefined;
  encoding: Encoding | undefined;
}

/** The rules that an enclosed block may mean, the likeliest first. No slot is selected. */
export function enclose(
  page: Page,
  block: Span,
  { recordCount, encoding, trainingPages = [], onProgress }: EncloseOptions = {},
): Rule[] {
  if (recordCount !== undefined && !(Number.isInteger(recordCount) && recordCount > 0)) {
    throw new InputError(`The number of records must be a whole number from 1 up, not ${recordCount}.`);
  }
  if (encoding !== undefined && !ENCODINGS.includes(encoding)) {
    throw new InputError(`There is no encoding "${encoding}". Choose one of ${ENCODINGS.join(', ')}.`);
  }
  const indexed = indexPages([page, ...trainingPages], onProgress);
  const sight = excerptIn(indexed[0], block) ? 'shown' : 'all';
  const [own, ...others] = indexed.map((index) => index.inSight(sight));
  const enclosure = {
    page: own,
    block,
    range: enclosedRange(own.document, block),
    others,
    recordCount,
    encoding,
  };
  const onShare = miningProgress(onProgress);
  const trainings = readingsOf(enclosure, onShare);
  onShare(1);
  const rules = buildEach(trainings, encoding ? buildRule : buildDrilled, onProgress);
  if (rules.length > 0) return rules.map((rule) => ({ ...rule, sight }));
  if (trainings.length > 0)
    throw new InputError('The block holds nothing but punctuation. Enclose some of the page’s text.');
  throw new InputError(
    `No pattern occurs ${recordCount} times in the block. Check the number of records, or leave it out to have it found.`,
  );
}

/** Drilled down as discovery would, but the choice of slots is left to the person. */
function buildDrilled(training: Training): Rule {
  const unselected = (slot: Slot): Slot => ({ ...slot, selected: false, parts: slot.parts.map(unselected) });
  const rule = buildRule(training, (slots, drafts) => refineSlots(slots, drafts, { keepsWording: true }));
  const decided = withScriptValues(decideColumns(rule, training.records), training.records);
  return { ...decided, slots: decided.slots.map(unselected) };
}

function readingsOf(enclosure: Enclosure, onShare: Search['onShare']): Training[] {
  const { page, range, recordCount } = enclosure;
  if (recordCount === 1) return [asOneRecord(enclosure)];
  const lists = listsToOffer(findLists(page, { block: range, count: recordCount, onShare }), range);
  const plural =
    lists.length > 0 ? withoutRepeats(lists.map((list) => asList(list, enclosure))) : asTextList(enclosure);
  if (recordCount !== undefined) return plural;
  const isPlural = lists.length === 0 || isMeantBy(range, lists[0], page);
  if (!isPlural || plural.length === 0) return [asOneRecord(enclosure), ...plural];
  return range.to - range.from > LARGEST_ALTERNATIVE ? plural : [...plural, asOneRecord(enclosure)];
}

function asList(list: List, { page, others, encoding }: Enclosure): Training {
  return withFurtherPages(trainingOn(page, list, encoding), others);
}

/** Unless a person asks for it, only the lines of a `pre` are taken for records: any prose has commas. */
function asTextList({ page, block, range, others, recordCount, encoding }: Enclosure): Training[] {
  const whole = excerptOf(page, range);
  const isOneText = !textNodes(page.document, range)
    .slice(1)
    .some((text) => page.document.isOnNewLine(text));
  const isAskedFor =
    encoding === undefined ? recordCount !== undefined && isOneText : !isMarkupEncoding(encoding);
  if (!isAskedFor && page.document.name(range.from) !== 'pre') return [];
  const enclosed = textSpanOf(whole, block);
  const list = TEXT_ENCODINGS.filter((own) =>
    encoding ? own === encoding : isAskedFor || own === 'paragraph',
  )
    .flatMap((own) => findTextLists(whole, own, enclosed))
    .find(({ records, uniformity }) =>
      recordCount ? records.length === recordCount : isAskedFor || uniformity >= MIN_UNIFORMITY,
    );
  if (!list) return [];
  const finder = describeTextRecords(whole, list.cuts);
  return [withFurtherPages({ records: list.records, finder, encoding: list.encoding }, others)];
}

/** The paper's k = 1: the block is the pattern, and is matched against the other training pages. */
function asOneRecord({ page, range, others, encoding = 'block-tag' }: Enclosure): Training {
  const { document } = page;
  const [body = ROOT] = document.elements('body');
  const isOutside = (text: number): boolean => text < range.from || text >= range.to;
  const shown = textNodes(document, { from: body, to: document.size }).filter(
    (text) => document.name(text - 1) !== 'title',
  );
  const extent = extentOf(page, range);
  const matchesOn = (other: PageIndex): Excerpt[] =>
    matchBlock({ page, range, extent }, other).map((match) => excerptOf(other, match));
  const matches = others.map(matchesOn);
  if (!shown.some(isOutside) && matches.every(({ length }) => length < 2)) {
    return { records: [page, ...others].map(wholePage), finder: null, encoding };
  }
  const records = [excerptOf(page, range), ...matches.flat()];
  return { records, finder: describeRecords(records, extent), encoding };
}
