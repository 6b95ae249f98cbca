import type { Span } from '../../Page.ts';

/** The encoding hierarchy of Chang's Table 1, from the coarsest level to the finest. */
export const ENCODINGS = [
  'block-tag',
  'all-tag',
  'paragraph',
  'sentence',
  'phrase',
  'word',
  'symbol',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const RULE_VERSION = 1;

/** How to find the records of one template, and the slots in them. */
export interface Rule {
  version: typeof RULE_VERSION;
  name: string;
  /** What the aligned records have in common, written for people. */
  signature: string;
  encoding: Encoding;
  slots: Slot[];
}

/** One column of aligned records. */
export interface Slot {
  /** Stable, and unique in the rule. */
  id: string;
  /** Given by a person, or by an example. */
  name: string | null;
  /** An identifier, set when the slot is first named and kept when it is renamed. */
  key: string | null;
  suggestedName: string | null;
  selected: boolean;
  /** The same in every record, and so probably template. */
  folded: boolean;
  /** Its value is a list. */
  multiple: boolean;
  /** Gives way to its parts. */
  drilled: boolean;
  /** Kept, with their names, after a roll up. */
  parts: Slot[];
}

export type Value = string | string[] | null;

export interface Row {
  _url: string;
  [header: string]: Value;
}

export interface Cell {
  value: Value;
  /** Where the value is in the page's source: one span for each item of a list. */
  spans: Span[];
  /** From 0 to 1: how sure the rule is of this value, or of its absence. */
  confidence: number;
}

export interface FoundRecord extends Span {
  /** By the id of the slot. */
  cells: Record<string, Cell>;
}
