import { countEach, mean, sum } from '../../statistics.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Extent } from './delimit.ts';

/** How many of a list's records stand for it. */
export const SAMPLE = 20;

/** One way to cut a part of a page into records. */
export interface Sketch {
  records: NodeRange[];
  sample: NodeRange[];
  extent: Extent;
}

/** A sketch that has been examined, and has only the records that fit its skeleton. */
export interface List extends Sketch {
  skeleton: string[];
  /** How alike the records are built, from 0 to 1. */
  uniformity: number;
}

export interface RankedList extends List {
  /** A list with twice the text, and otherwise the same, has twice the score. */
  score: number;
}

/** The mean chance that a trait of one record is also a trait of another. Many slight records do not make up for a few odd ones that say more. */
export function uniformityOf(records: Set<string>[], weights: number[]): number {
  const counts = countEach(records.flatMap((traits) => [...traits]));
  const chance = (trait: string): number => ((counts.get(trait) ?? 1) - 1) / (records.length - 1);
  const chances = records.map((traits) => mean([...traits].map(chance)));
  return Math.min(
    mean(chances),
    sum(chances.map((own, index) => own * weights[index])) / (sum(weights) || 1),
  );
}

/** Whether the author gave all the records one tag and class. */
export function shareClass(records: NodeRange[], page: PageIndex): boolean {
  const kind = page.kind(records[0].from);
  return kind.includes('.') && records.every(({ from }) => page.kind(from) === kind);
}
