import { NO_NODE } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { describeValues, type Lesson } from '../locating/describe.ts';
import { locate, vote } from '../locating/locate.ts';
import type { Vote } from '../locating/Vote.ts';
import { withRivalsRuledOut } from '../locating/withRivalsRuledOut.ts';
import type { Locator } from '../locating/Locator.ts';
import type { NodePlace } from '../rules/Place.ts';
import { excerptAt } from '../rules/readSlots.ts';
import type { Context, Labelled } from './Context.ts';
import { answerIn, type Holder } from './holdersOf.ts';
import { learnCut, type HeldValues } from './learnCut.ts';
import { isSameValue } from './TextSearch.ts';

/** That a value of the example `seed` is held in this way, alone or as one of many. */
export interface Guess extends Holder {
  seed: Labelled;
  many: boolean;
}

/** How many of the best votes are searched for another example's value. */
const MAX_VOTES_SEARCHED = 40;
const MIN_VOTE = 0.1;
/** A further item of a list resembles the first at least this much. */
const MIN_ITEM_VOTE = 0.3;

/** Follows a guess into the other examples, and describes the nodes that hold their values. */
export function learnNodePlace(guess: Guess, labelled: Labelled[], others: Context[]): NodePlace {
  const { seed, node, many, until, attribute } = guess;
  const unlabelled = others.map(({ scope }): Lesson => ({ scope, nodes: null }));
  const describe = (lessons: Lesson[]): Locator => describeValues([...lessons, ...unlabelled], many, until);
  const first = describe(labelled.map((own) => ({ scope: own.scope, nodes: own === seed ? [node] : null })));
  const lessons = labelled.map((own) => ({
    scope: own.scope,
    nodes: holdingNodes(guess, first, own),
    // An empty cell is the right place, and says for itself that there is no value.
    ignores: (other: number) => attribute === null && own.scope.page.firstText(other) === NO_NODE,
  }));
  const held = labelled.flatMap((own, index) =>
    (lessons[index].nodes ?? []).map((holder) => ({ text: textAt(guess, holder, own), own })),
  );
  const isAddress = attribute === 'href' || attribute === 'src';
  if (isAddress || held.every(({ text, own }) => own.values.some((value) => isSameValue(text, value)))) {
    return {
      kind: 'node',
      locator: withRivalsRuledOut(describe(lessons), lessons),
      until,
      attribute,
      cut: null,
    };
  }
  // A cut can tell that a value is absent, so a text that lacks it may still be the right one to look in.
  const located = lessons.map((lesson) => (lesson.nodes?.length ? lesson : { ...lesson, nodes: null }));
  const locator = withRivalsRuledOut(describe(located), located);
  const textsIn = (context: Context): string[] =>
    locate(locator, context.scope).winners.map((winner) => textAt(guess, winner.node, context));
  const lacking = labelled.filter(({ values }) => values.length === 0).flatMap(textsIn);
  const texts: HeldValues[] = [
    ...held.map(({ text, own }) => ({ text, values: own.missing })),
    ...lacking.map((text) => ({ text, values: [] })),
  ];
  return { kind: 'node', locator, until, attribute, cut: learnCut(texts, others.flatMap(textsIn)) };
}

/** The nodes like the guessed one that hold an example's values: none if it has none, `null` if they are elsewhere. */
function holdingNodes(guess: Guess, locator: Locator, example: Labelled): number[] | null {
  if (example.values.length === 0) return [];
  const known = example === guess.seed ? [guess.node] : [];
  if (known.length > 0 && !guess.many) return known;
  // What names the first item of a list, such as its id, need not name the others.
  const clues = guess.many ? locator.clues.map((clue) => ({ ...clue, decisive: false })) : locator.clues;
  const votes = vote({ ...locator, clues }, example.scope)
    .slice(0, MAX_VOTES_SEARCHED)
    .filter(({ score }) => score >= (guess.many ? MIN_ITEM_VOTE : MIN_VOTE));
  const merit = ({ node, score }: Vote, value: string): number => {
    const text = textAt(guess, node, example);
    return answerIn(text, value) ? score + value.length / text.length / 2 : -Infinity;
  };
  const sought = guess.many ? example.missing.slice(known.length).map((value) => [value]) : [example.missing];
  const found = sought.flatMap(
    (values) => best(votes, (own) => Math.max(...values.map((value) => merit(own, value))))?.node ?? [],
  );
  const nodes = [...new Set([...known, ...found])].sort((a, b) => a - b);
  return nodes.length > 0 ? nodes : null;
}

function textAt(holder: Holder, node: number, { scope }: Context): string {
  return excerptAt(holder, node, scope).text;
}
