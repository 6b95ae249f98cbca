import { distinct } from '../../collections.ts';
import { NO_NODE } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { applyCut } from '../locating/applyCut.ts';
import { locate, type Certainty, type Outcome } from '../locating/locate.ts';
import { Scope } from '../locating/Scope.ts';
import { withTwins } from '../locating/twins.ts';
import { attributeValue } from '../page/attributeValue.ts';
import { excerptInSight, excerptOf, markupExcerpt, type Excerpt } from '../page/Excerpt.ts';
import { headingBefore } from '../page/headingBefore.ts';
import { rangeOf } from '../page/NodeRange.ts';
import { runFrom } from '../page/runs.ts';
import { scriptValues } from '../page/scriptData.ts';
import { structuredData } from '../page/structuredData.ts';
import type { NodePlace, Place } from './Place.ts';
import { readStandard } from './readStandard.ts';
import type { Slot } from './Rule.ts';

/** What a slot, or one of its places, holds in a record. */
export interface SlotResult extends Certainty {
  excerpts: Excerpt[];
}

const [ZERO, ONE] = [(): number => 0, (): number => 1];

/** What was found with no vote. */
export function certain(excerpts: Excerpt[], isFound = excerpts.length > 0): SlotResult {
  return { excerpts, highest: isFound ? ONE : ZERO, confidence: ONE };
}

/** With this vote a place has the value, and the slot's further places are not asked. */
const SURE = 0.6;
/** With this vote a slot keeps its value even from a rival: two fields may show the same thing. */
const SURE_OF_ITS_OWN = 0.95;

/** Reads neighbouring slots in a record, or in the value of the slot above them. */
export function readSlots(slots: Slot[], within: Excerpt): SlotResult[] {
  const scope = new Scope(within.page, within.range);
  const readings = slots.map(({ places, multiple, fill, sight }) => {
    const holder = excerptInSight(within, sight);
    const own = holder === within ? scope : new Scope(holder.page, holder.range);
    const tried: SlotResult[] = [];
    for (const place of places) {
      const isStandIn = place.kind === 'standard';
      if ((multiple && !isStandIn) || !tried.some(isSure)) tried.push(readPlace(place, holder, own));
    }
    const reading = combined(tried, multiple);
    // Where a slot was often empty in training, finding it empty leaves little doubt.
    return reading.excerpts.length > 0
      ? reading
      : {
          excerpts: [],
          highest: reading.highest,
          confidence: () => 1 - (1 - reading.confidence()) * fill ** 2,
        };
  });
  return withoutRivals(readings);
}

function isSure({ excerpts, highest }: SlotResult): boolean {
  return excerpts.length > 0 && highest(SURE) >= SURE;
}

/** A text that several slots find is the value of the one with the highest vote. The others are absent. */
function withoutRivals(readings: SlotResult[]): SlotResult[] {
  const claims = readings.map(claimOf);
  return readings.map((reading, index) => {
    const claim = claims[index];
    if (claim === NO_NODE || claims.indexOf(claim) === claims.lastIndexOf(claim)) return reading;
    const beats = (rival: SlotResult, own: number): boolean =>
      claims[own] === claim &&
      rival !== reading &&
      rival.excerpts[0].text === reading.excerpts[0].text &&
      Math.min(SURE_OF_ITS_OWN, rival.highest()) > reading.highest();
    return readings.some(beats) ? { ...reading, excerpts: [] } : reading;
  });
}

/** The text node at which a single, visible value begins. */
function claimOf({ excerpts }: SlotResult): number {
  if (excerpts.length !== 1) return NO_NODE;
  const { page, range, source } = excerpts[0];
  return source === 'markup' ? NO_NODE : page.nearestText(range.from, range.to);
}

export function readPlace(place: Place, within: Excerpt, scope: Scope): SlotResult {
  const { page, range } = within;
  switch (place.kind) {
    case 'node':
      return readingOf(place, locate(place.locator, scope), scope);
    case 'text':
      return certain(applyCut(place.cut, within));
    case 'standard':
      return certain(readStandard(place, within));
    case 'data':
      return certain(structuredData(page).get(place.path) ?? []);
    case 'script':
      return certain(scriptValues(place, within));
    case 'heading': {
      const heading = headingBefore(page, place.element, range.from);
      return certain(
        heading === undefined ? [] : applyCut(null, excerptOf(page, rangeOf(page.document, heading))),
      );
    }
  }
}

/** What a place takes from one of its nodes, before the cut. */
export function excerptAt(
  { until, attribute }: Pick<NodePlace, 'until' | 'attribute'>,
  node: number,
  { page, range }: Scope,
): Excerpt {
  if (attribute !== null) return markupExcerpt(page, node, attributeValue(page, node, attribute) ?? '');
  return excerptOf(page, runFrom(page, node, until, range.to));
}

export function combined(readings: SlotResult[], multiple: boolean): SlotResult {
  if (readings.length === 1) return readings[0];
  const filled = readings.filter(({ excerpts }) => excerpts.length > 0);
  const surest = best(filled.length > 0 ? filled : readings, ({ highest }) => highest());
  if (!surest) return certain([]);
  if (!multiple) return surest;
  const items = filled.flatMap(({ excerpts }) => excerpts);
  const placeOf = ({ page, range, offset, text }: Excerpt): string =>
    `${page.nearestText(range.from, range.to)} ${offset} ${text}`;
  return { ...surest, excerpts: filled.length > 1 ? distinct(items, placeOf) : items };
}

function readingOf(place: NodePlace, { winners, highest, confidence }: Outcome, scope: Scope): SlotResult {
  let passed = 0;
  const takesTwins = place.locator.takesTwins && place.cut === null;
  const excerpts: Excerpt[] = [];
  for (const winner of winners) {
    for (const node of takesTwins ? withTwins(scope, winner.node) : [winner.node]) {
      if (node < passed) continue;
      const excerpt = excerptAt(place, node, scope);
      passed = excerpt.range.to;
      for (const part of applyCut(place.cut, excerpt)) excerpts.push(part);
    }
  }
  return { excerpts, highest, confidence };
}
