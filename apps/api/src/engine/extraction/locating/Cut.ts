import type { TextEncoding } from '../encoding/encodings.ts';

/** A position between two tokens. A pattern's item is a token's text, or a wildcard such as `<number>`. */
export interface Edge {
  before: string[];
  after: string[];
  /** The whitespace that must be at the position. */
  gap: 'any' | 'space' | 'line';
  /** Which of the matching positions it is: from 1, or from -1 for the last. */
  nth: number;
  /** With no match, the text's own end is taken. Otherwise there is no value. */
  optional: boolean;
}

/** Takes a part of a text. */
export interface Cut {
  /** How the text becomes tokens. `null` is by numbers, words and single signs. */
  encoding: TextEncoding | null;
  start: Edge | null;
  end: Edge | null;
  /** Makes a list of what lies between these tokens. If there are none, each piece of data is an item. */
  separators: string[] | null;
}
