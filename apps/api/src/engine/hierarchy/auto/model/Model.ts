import { CLUES, CONTENT_CLUE } from './clues.ts';
import { CONSENSUS_CLUES } from './Consensus.ts';

export const ALL_CLUES = [...CLUES, CONTENT_CLUE, ...CONSENSUS_CLUES];

export type ClueName = (typeof ALL_CLUES)[number]['name'];

/** Weights by the names of their clues: for the first round, and for those that consult the consensus. */
export interface Model {
  first: Partial<Record<ClueName, number>>;
  later: Partial<Record<ClueName, number>>;
}

/** In the order of an option's values. A clue that has not been fitted yet has its expected weight. */
export function weightsOf(named: Model['later']): Float64Array {
  return Float64Array.from(ALL_CLUES, ({ name, expected }) => named[name] ?? expected);
}
