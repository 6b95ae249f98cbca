import { groupBy } from '../../collections.ts';
import { NO_NODE } from '../../html/index.ts';
import { levelOf } from '../linesOf.ts';
import type { Body } from './Body.ts';
import { NOT_CONTENT } from './marksReader.ts';

/** A list is content if this share of its lines are. */
const MIN_CHOSEN = 1 / 3;

/**
 * Lines are chosen one by one, and one that is all link is seldom chosen. This adds those whose list is content, as its
 * other items show, or a heading that has nothing else under it.
 */
export function withWholeLists(body: Body, chosen: number[]): number[] {
  const { document, lines } = body.survey;
  const kept = new Set(chosen);
  const isHeading = (at: number): boolean => kept.has(at) && levelOf(document, lines[at]) > 0;
  const listOf = (at: number): number => {
    let list = NO_NODE;
    for (let node = lines[at].holder; node > body.box.node; node = document.parent(node))
      if (document.name(node) === 'li') list = document.parent(node);
    return list;
  };
  const items = body.candidates().filter((at) => !(body.marksOf(at) & NOT_CONTENT));
  for (const list of groupBy(items, listOf)) {
    if (listOf(list[0]) === NO_NODE) continue;
    const isSection = isHeading(list[0] - 1) && isHeading(list[list.length - 1] + 1);
    if (isSection || list.filter((at) => kept.has(at)).length >= MIN_CHOSEN * list.length)
      for (const at of list) kept.add(at);
  }
  return kept.size === chosen.length ? chosen : [...kept].sort((one, other) => one - other);
}
