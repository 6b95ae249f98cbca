import { sum } from '../../engine/statistics.ts';
import type { Item } from './inPage/shownItems.ts';

export type Items = Map<number, Item[]>;

export const MIN_ITEMS = 3;

/** The kind of item of which most have given way to others, as a list's rows do when its page is turned. */
export function replacedList(before: Items, after: Items): number | undefined {
  let best: { kind?: number; score: number } = { score: 0 };
  for (const [kind, items] of before) {
    const kept = new Set(after.get(kind)?.map(([hash]) => hash));
    const gone = items.filter(([hash]) => !kept.has(hash)).map(([, length]) => length);
    if (items.length < MIN_ITEMS || gone.length <= items.length / 2) continue;
    // Without the longest, so that what merely holds the list and a line about it scores little.
    const score = sum(gone) - gone.reduce((a, b) => Math.max(a, b));
    // Outer kinds come after inner ones, and win a tie.
    if (score > 0 && score >= best.score) best = { kind, score };
  }
  return best.kind;
}
