import { ROOT } from '../../html/index.ts';
import { share } from '../../statistics.ts';
import { applyCut } from '../locating/applyCut.ts';
import { locate } from '../locating/locate.ts';
import { Scope } from '../locating/Scope.ts';
import { delimit } from '../mining/delimit.ts';
import { PageTraits } from '../mining/PageTraits.ts';
import { lazyExcerpt, type Excerpt } from '../page/Excerpt.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { RecordFinder } from './Place.ts';
import type { SlotResult } from './readSlots.ts';
import { subjectOf } from './readStandard.ts';
import type { Rule } from './Rule.ts';
import { isSpare, isStandard } from './slots.ts';

/** A page is of the template if more than this share of the usual values are found, or its landmarks are. */
const MIN_PAGE_SUPPORT = 0.6;
const MIN_LANDMARKS = 0.8;
/** About half of the values and most of the landmarks will do too. */
const HALF_SUPPORT = 0.45;
const HALF_LANDMARKS = 0.6;
/** A record in a list has already been known by its place and its build. */
const MIN_RECORD_SUPPORT = 0.2;
/** A page with none of the template's classes has only its values to speak for it. */
const MIN_RESTYLED_SUPPORT = 0.8;

/** The records that a rule finds. A whole page is always offered: `templateTest` then judges it by its values. */
export function recordsOn(page: PageIndex, finder: Rule['records']): Excerpt[] {
  return finder.kind === 'page' ? [wholePage(page)] : recordsFound(page, finder);
}

export function wholePage(page: PageIndex): Excerpt {
  return lazyExcerpt(page, { from: ROOT + 1, to: page.document.size });
}

/** Makes a test of whether a record has enough of the values that the training records had. */
export function templateTest(
  page: PageIndex,
  rule: Rule,
  isRestyled: boolean,
): (results: SlotResult[]) => boolean {
  // Any page has a title and some content, so standard columns do not show whose it is.
  const isTelling = rule.slots.map((slot) => !isStandard(slot) && !isSpare(slot));
  const telling = { ...rule, slots: rule.slots.filter((_, index) => isTelling[index]) };
  return (results) => {
    if (telling.slots.length === 0 && rule.records.kind === 'nodes')
      return results.some(({ excerpts }) => excerpts.length > 0);
    const readings = results.filter((_, index) => isTelling[index]);
    return (
      isSupported(page, telling, readings, isRestyled) ||
      (rule.records.kind === 'page' && isOfKind(page, rule))
    );
  };
}

/** A shop's products are products in whichever of its templates they are. */
function isOfKind(page: PageIndex, { kind = 'other' }: Rule): boolean {
  return kind !== 'other' && subjectOf(page).kind === kind;
}

function isSupported(
  page: PageIndex,
  { records, slots }: Rule,
  readings: SlotResult[],
  isRestyled: boolean,
): boolean {
  let found = 0;
  let usual = 0;
  slots.forEach(({ fill }, index) => {
    const { excerpts, highest } = readings[index];
    found += fill * Math.min(1, excerpts.length > 0 ? 0.5 + highest(0.5) : highest() / 2);
    usual += fill;
  });
  const support = found / usual;
  if (isRestyled) return support > MIN_RESTYLED_SUPPORT;
  if (records.kind === 'nodes') return support > MIN_RECORD_SUPPORT;
  if (support > MIN_PAGE_SUPPORT) return true;
  const hasValue = readings.some(({ excerpts }) => excerpts.length > 0);
  const least = support > HALF_SUPPORT ? HALF_LANDMARKS : MIN_LANDMARKS;
  return hasValue && share(records.landmarks, (mark) => page.hasMark(mark)) >= least;
}

function recordsFound(
  page: PageIndex,
  { locator, extent, skeleton, excluded, cuts }: RecordFinder,
): Excerpt[] {
  const starts = locate(locator, new Scope(page)).winners.map(({ node }) => node);
  const pageTraits = PageTraits.of(page);
  const wholes = pageTraits
    .fitting(delimit(page, starts, extent), skeleton)
    .filter((range) => !excluded.some((trait) => pageTraits.traitsIn(range).has(trait)))
    .map((range) => lazyExcerpt(page, range));
  return cuts.reduce((parts, cut) => parts.flatMap((part) => applyCut(cut, part)), wholes);
}
