import type { ClueKind } from './clueKinds.ts';

/** One thing that was true of the node sought in the training pages. */
export interface Clue {
  kind: ClueKind;
  value: string;
  /** Its part of the vote. The clues of a typical right answer add up to 1. Below 0, it speaks against a node. */
  weight: number;
  /** It names the node, as a label or a class does. A node with no such clue is probably a neighbour. */
  decisive: boolean;
  /** A label that is decisive though other nodes have it too. */
  shared?: true;
}

export interface Locator {
  clues: Clue[];
  /** Below this vote the answer is "none". */
  threshold: number;
  /** Every node that passes is an answer, not only the best. */
  many: boolean;
  /** The answer never had a twin beside it in training, so any that a page has are further values of the field. */
  takesTwins?: boolean;
}
