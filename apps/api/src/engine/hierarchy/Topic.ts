/** A page's place in the hierarchy. Addresses are spelt as they were given. */
export interface Topic {
  url: string;
  /** Null for the root alone. */
  parent: string | null;
  title: string | null;
  /** The chance that the parent is right: 1 for a correction, null for the root and the paper's methods. */
  confidence: number | null;
  /** Why it has this parent, in plain words. */
  reasons: string[];
  /** The next best parents, best first. */
  candidates: ParentCandidate[];
  /** The corrected page whose example moved this one, having been placed for the same reason. */
  follows: string | null;
  /** No path of links leads to it from the root. */
  unreached: boolean;
  /** Its parent does not link to it. */
  unlinked: boolean;
  /** The page that this one is a copy of. A copy stands beside its original, and has no children. */
  copyOf: string | null;
  /** The first page of the list that this one is a later page of. The later pages of an article have none. */
  laterPageOf: string | null;
}

export interface ParentCandidate {
  url: string;
  confidence: number;
}

/** Pins a page under a parent. Of two corrections of one page, the later holds. */
export interface Correction {
  url: string;
  parent: string;
}
