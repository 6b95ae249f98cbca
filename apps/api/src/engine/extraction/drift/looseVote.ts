import { share, sum } from '../../statistics.ts';
import type { ClueKind } from '../locating/clueKinds.ts';
import { UNNAMED } from '../locating/Vote.ts';
import type { Scope } from '../locating/Scope.ts';
import { BAR } from '../locating/textClues.ts';
import { nodesIn } from '../page/NodeRange.ts';
import type { Clue, Locator } from '../locating/Locator.ts';

export interface LooseVote {
  /** For each scope, the nodes that what is left of the clues points to. */
  winners: number[][];
  /** How much of the locator's vote a typical winner still has. */
  strength: number;
  /** A clue that names the node still holds, so a scope with no winner has no value. */
  isNamed: boolean;
}

/** What a clue counts for if it holds only once new wrappers are overlooked. */
const NEARLY = 0.8;
/** A clue that fewer scopes have is out of date, and its absence says nothing against a node. */
const MIN_ALIVE = 0.05;
/** A winner has this share of a typical winner's vote, and a further item of a list this share of the first's. */
const MIN_SHARE = 0.55;
const MIN_ITEM_SHARE = 0.8;
/** With less of the vote than this, too little is left to go by. */
const MIN_STRENGTH = 0.12;
/** So many values show what shapes a field has. */
const MIN_SHAPES = 4;
/** The kinds whose value is a route of tags down to the node. */
const ROUTES = new Set<ClueKind>(['mark', 'rankedMark', 'path', 'position', 'container']);

/** Votes by the clues that still hold somewhere, each read loosely. It reads every node, so it is for repairs only. */
export function looseVote({ clues, many }: Locator, scopes: Scope[], taken: Set<number>[] = []): LooseVote {
  const names = tagNames(clues);
  const isCandidate = (index: number, node: number): boolean =>
    !taken[index]?.has(node) && (names.size === 0 || names.has(scopes[index].page.document.name(node)));
  const tables = scopes.map((scope, index) =>
    nodesIn(scope.range, (node) => isCandidate(index, node)).map((node) => ({
      node,
      held: clues.map((clue) => heldBy(scope, node, clue)),
    })),
  );
  const isAlive = (index: number): boolean =>
    share(tables, (rows) => rows.some(({ held }) => held[index] > 0)) >= MIN_ALIVE;
  const naming = [...clues.keys()].filter((index) => clues[index].decisive && isAlive(index));
  const ballots = tables.map((rows) =>
    rows.map(({ node, held }) => {
      const isNamed = naming.length === 0 || naming.some((index) => held[index] > 0);
      return {
        node,
        score: sum(clues.map(({ weight }, index) => weight * held[index])) * (isNamed ? 1 : UNNAMED),
      };
    }),
  );
  const highests = ballots.map((votes) => votes.reduce((most, { score }) => Math.max(most, score), 0));
  const strength = highests.toSorted((a, b) => b - a)[Math.floor(scopes.length / 8)] ?? 0;
  const winners = ballots.map((votes, index) => {
    const highest = highests[index];
    if (strength < MIN_STRENGTH || highest < MIN_SHARE * strength) return [];
    const passing = votes.filter(({ score }) => score >= (many ? MIN_ITEM_SHARE : 1) * highest);
    return passing.slice(0, many ? undefined : 1).map(({ node }) => node);
  });
  // Whatever now stands where a field stood is not that field if its text never has the field's shape.
  const shapes = clues.filter(({ kind, value }) => kind === 'form' && value.includes(BAR));
  const isShaped = (nodes: number[], index: number): boolean =>
    nodes.some((node) => shapes.some((clue) => heldBy(scopes[index], node, clue)));
  const isAlien = shapes.length > 0 && winners.flat().length >= MIN_SHAPES && !winners.some(isShaped);
  return { winners: isAlien ? scopes.map(() => []) : winners, strength, isNamed: naming.length > 0 };
}

/** What the node was called, as far as the clues tell. */
function tagNames(clues: Clue[]): Set<string> {
  const routes = clues.filter(({ kind, weight }) => weight > 0 && ['tag', 'path', 'position'].includes(kind));
  return new Set(routes.map(({ value }) => withoutRanks(value).split('>').at(-1) ?? ''));
}

function heldBy(scope: Scope, node: number, { kind, value, weight }: Clue): number {
  const own = scope.read(kind, node);
  if (own.includes(value)) return 1;
  if (weight < 0) return 0;
  if (ROUTES.has(kind)) return own.some((route) => isWrapped(route, value)) ? NEARLY : 0;
  const hasWording = ['label', 'section', 'column'].includes(kind);
  return hasWording && own.some((other) => wordingIn(other) === wordingIn(value)) ? NEARLY : 0;
}

/** Whether a route is an earlier one with further steps between its ends. */
function isWrapped(route: string, earlier: string): boolean {
  if (route.length <= earlier.length) return false;
  const [steps, wanted] = [route.split('>'), earlier.split('>')];
  if (wanted.length < 2 || steps.at(-1) !== wanted.at(-1)) return false;
  let found = 0;
  for (const step of steps) if (step === wanted[found]) found++;
  return found === wanted.length;
}

function withoutRanks(route: string): string {
  return route.replace(/\[\d+\]/g, '');
}

function wordingIn(value: string): string {
  return value.slice(value.indexOf(BAR));
}
