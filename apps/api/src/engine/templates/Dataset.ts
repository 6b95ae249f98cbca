import type { Rule } from '../extraction/rules/Rule.ts';
import { withoutSlots } from './columns/withoutSlots.ts';

/** A table that a site holds, and the rules that get it. */
export interface Dataset {
  name: string;
  /** How many rows it has. It is worked out from a sample, unless `exact`. */
  count: number;
  exact: boolean;
  /** The first rows, as their pages have them. */
  preview: { headers: string[]; rows: string[][] };
  /** Gives the rows: the items of a list, or one for each page. */
  source: Source;
  /** The pages that a list's items lead to, which add their columns to the items'. */
  details: Details | null;
}

export interface Source {
  rule: Rule;
  /** About how many pages it applies to. */
  pageCount: number;
  /** Some of them, by their index among the site's pages. */
  samplePages: number[];
}

export type Details = Source & Joining;

export interface Joining {
  rule: Rule;
  /** The slot of the list's rule that holds the address. */
  linkSlotId: string;
  /** The slots that say again what the list says. */
  repeatedSlotIds: string[];
}

/** The rule for the columns that detail pages add to their list's. */
export function addingRule({ rule, repeatedSlotIds }: Joining): Rule {
  return withoutSlots(rule, repeatedSlotIds);
}
