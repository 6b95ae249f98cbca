import { applyCut } from '../locating/applyCut.ts';
import { locate, type Outcome } from '../locating/locate.ts';
import { Scope } from '../locating/Scope.ts';
import { attributeValue } from '../page/attributeValue.ts';
import { excerptOf, markupExcerpt, type Excerpt } from '../page/Excerpt.ts';
import { headingBefore } from '../page/headingBefore.ts';
import { rangeOf } from '../page/NodeRange.ts';
import { runFrom } from '../page/runs.ts';
import { structuredData } from '../page/structuredData.ts';
import { best } from '../statistics.ts';
import type { NodePlace, Place } from './Place.ts';
import type { Slot } from './Rule.ts';

/** What a slot, or one of its places, holds in a record. */
export interface Reading {
  excerpts: Excerpt[];
  /** The best vote, even if it was too low to give a value. */
  highest: number;
  confidence: number;
}

/** A node goes to another slot whose vote for it is higher by this much. */
const CLEAR_LEAD = 0.15;

/** Reads neighbouring slots in a record, or in the value of the slot above them. */
export function readSlots(slots: Slot[], within: Excerpt): Reading[] {
  const scope = new Scope(within.page, within.range);
  const outcomes = new Map<Place, Outcome>();
  const claims = new Map<string, number>();
  const claimOf = ({ until, attribute }: NodePlace, node: number): string =>
    `${node} ${until === null} ${attribute}`;
  for (const place of slots.flatMap(({ places }) => places)) {
    if (place.kind !== 'node') continue;
    const outcome = locate(place.locator, scope);
    outcomes.set(place, outcome);
    for (const { node, score } of outcome.winners) {
      claims.set(claimOf(place, node), Math.max(score, claims.get(claimOf(place, node)) ?? 0));
    }
  }
  const read = (place: Place): Reading => {
    const outcome = outcomes.get(place);
    if (!outcome || place.kind !== 'node') return readPlace(place, within, scope);
    const isOwn = (node: number, score: number): boolean =>
      Math.min(1, claims.get(claimOf(place, node)) ?? 0) < score + CLEAR_LEAD;
    const winners = outcome.winners.filter(({ node, score }) => place.cut !== null || isOwn(node, score));
    return readingOf(place, { ...outcome, winners }, scope);
  };
  return slots.map(({ places, multiple }) => combined(places.map(read), multiple));
}

export function readPlace(place: Place, within: Excerpt, scope: Scope): Reading {
  const { page, range } = within;
  const certain = (excerpts: Excerpt[]): Reading => ({
    excerpts,
    highest: Math.min(1, excerpts.length),
    confidence: 1,
  });
  switch (place.kind) {
    case 'node':
      return readingOf(place, locate(place.locator, scope), scope);
    case 'text':
      return certain(applyCut(place.cut, within));
    case 'data':
      return certain(structuredData(page).get(place.path) ?? []);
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

export function combined(readings: Reading[], multiple: boolean): Reading {
  const filled = readings.filter(({ excerpts }) => excerpts.length > 0);
  const surest = best(filled.length > 0 ? filled : readings, ({ highest }) => highest);
  if (!surest) return { excerpts: [], highest: 0, confidence: 1 };
  if (!multiple) return { ...surest, excerpts: surest.excerpts.slice(0, 1) };
  return { ...surest, excerpts: filled.flatMap(({ excerpts }) => excerpts) };
}

function readingOf(place: NodePlace, { winners, highest, confidence }: Outcome, scope: Scope): Reading {
  let passed = 0;
  const excerpts = winners.flatMap(({ node }) => {
    if (node < passed) return [];
    const excerpt = excerptAt(place, node, scope);
    passed = excerpt.range.to;
    return applyCut(place.cut, excerpt);
  });
  return { excerpts, highest, confidence };
}
