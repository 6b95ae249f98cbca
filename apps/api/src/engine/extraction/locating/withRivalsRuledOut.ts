import { distinct, groupBy } from '../../collections.ts';
import type { Locator } from './Locator.ts';
import { OBJECTION, type Lesson } from './describe.ts';
import { vote } from './locate.ts';
import type { Sign } from './Scope.ts';

/** So many of each lesson's runners-up are looked at. */
const MAX_RIVALS = 3;

/**
 * Where a value is absent, the runner-up of the lessons would win. So what tells it from the right answers speaks
 * against it: the nearest class that none of them is under, or a wording that it has in several records.
 */
export function withRivalsRuledOut(locator: Locator, lessons: Lesson[]): Locator {
  if (locator.many) return locator;
  const answers = lessons.flatMap(({ scope, nodes }) => (nodes ?? []).map((node) => ({ scope, node })));
  const rivals = answers.flatMap(({ scope, node }) => {
    const { document } = scope.page;
    return vote(locator, scope)
      .filter((own) => own.score >= locator.threshold)
      .filter((own) => !document.contains(own.node, node) && !document.contains(node, own.node))
      .slice(0, MAX_RIVALS)
      .map((own) => ({ scope, node: own.node }));
  });
  const markOf = (route: string): string => route.split('>')[0];
  const ownMarks = new Set(answers.flatMap(({ scope, node }) => scope.read('mark', node).map(markOf)));
  const ownOpenings = new Set(answers.flatMap(({ scope, node }) => scope.read('opening', node)));
  const marks = rivals
    .flatMap(({ scope, node }) => scope.read('mark', node).slice(0, 1))
    .filter((route) => !ownMarks.has(markOf(route)));
  const openings = groupBy(rivals, ({ scope, node }) => scope.page.text(node))
    .filter((alike) => alike.some(({ scope }) => scope !== alike[0].scope))
    .flatMap(([{ scope, node }]) => scope.read('opening', node))
    .filter((opening) => !ownOpenings.has(opening));
  const signs: Sign[] = [
    ...marks.map((value) => ({ kind: 'mark' as const, value })),
    ...openings.map((value) => ({ kind: 'opening' as const, value })),
  ];
  const objections = distinct(signs, ({ value }) => value).map((sign) => ({
    ...sign,
    weight: OBJECTION,
    decisive: false,
  }));
  return { ...locator, clues: [...locator.clues, ...objections] };
}
