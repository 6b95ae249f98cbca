import { cached, distinct } from '../../collections.ts';
import { sum } from '../../statistics.ts';
import { CLUE_KINDS, testOf, type ClueKind, type ClueTest } from './clueKinds.ts';
import type { Clue } from './Locator.ts';

/** How many clues are followed to candidates in a large scope. */
const MAX_LEADS = 5;
const NEAR_LEADS = new Set<ClueKind>(['mark', 'path', 'position', 'line']);
/** Reading a clue costs several times what following tags does, and reading the page's wording more still. */
const COST = { tested: 1, read: 3, wording: 10 };

interface TestedClue {
  weight: number;
  decisive: boolean;
  test: ClueTest;
}

/** A locator's clues, made ready once for all the records that are voted on. */
export interface Ballot {
  /** Those that name a node or speak against it. Once they are counted, a vote can only grow. */
  first: TestedClue[];
  /** Those that weigh the most for their cost come first. */
  rest: TestedClue[];
  /** The weight of `rest` from each of its clues on, and a last 0. */
  weightsLeft: number[];
  expectsName: boolean;
  /** The clues that are followed to candidates in a large scope, and in a small one. */
  leads: Clue[];
  nearLeads: Clue[];
}

const ballots = new WeakMap<Clue[], Ballot>();

export function ballotOf(clues: Clue[]): Ballot {
  return cached(ballots, clues, () => {
    const comesFirst = ({ decisive, weight }: Clue): boolean => decisive || weight < 0;
    const tested = (clue: Clue): TestedClue => ({
      weight: clue.weight,
      decisive: clue.decisive,
      test: testOf(clue),
    });
    const rest = clues
      .filter((clue) => !comesFirst(clue))
      .sort((a, b) => b.weight / costOf(b) - a.weight / costOf(a));
    const weights = rest.map(({ weight }) => weight);
    return {
      first: clues.filter(comesFirst).map(tested),
      rest: rest.map(tested),
      weightsLeft: [...weights.map((_, index) => sum(weights.slice(index))), 0],
      expectsName: clues.some(({ decisive }) => decisive),
      leads: leadsOf(clues),
      nearLeads: nearLeadsOf(clues),
    };
  });
}

function costOf({ kind }: Clue): number {
  const { isWording, testFor } = CLUE_KINDS[kind];
  return isWording ? COST.wording : testFor && kind !== 'form' ? COST.tested : COST.read;
}

/** In a small scope any clue can be followed: all that name the node or say where it stands. */
function nearLeadsOf(clues: Clue[]): Clue[] {
  const leads = clues.filter(
    ({ kind, weight, decisive }) => decisive || (weight > 0 && NEAR_LEADS.has(kind)),
  );
  return leads.length > 0 ? leads : clues;
}

/** The position, which costs no search; then a decisive clue; then the weightiest that can be searched for, of different kinds. */
function leadsOf(clues: Clue[]): Clue[] {
  const seekable = clues.filter(({ kind, weight }) => weight > 0 && CLUE_KINDS[kind].seek);
  return [
    ...new Set([
      ...seekable.filter(({ kind }) => kind === 'position').slice(0, 1),
      ...seekable.filter(({ decisive }) => decisive).slice(0, 1),
      ...distinct(seekable, ({ kind }) => kind),
      ...seekable,
    ]),
  ].slice(0, MAX_LEADS);
}
