import type { Kind, StandardColumn } from '../../reading/index.ts';
import type { Cut } from '../locating/Cut.ts';
import type { Locator } from '../locating/Locator.ts';
import type { Extent } from '../mining/delimit.ts';
import type { ScriptPath } from '../page/scriptData.ts';

/** Nodes found by their clues, inside the record or the slot above. */
export interface NodePlace {
  kind: 'node';
  locator: Locator;
  /** The value runs on over the following siblings up to one of these. `null` is the node alone. */
  until: string[] | null;
  /** The value is this attribute rather than the text. */
  attribute: string | null;
  cut: Cut | null;
}

/** A standard column, told from all that its record or its page shows and declares. */
export interface StandardPlace {
  kind: 'standard';
  of: Kind;
  column: StandardColumn;
  /** For the main content: what the site's template repeats. */
  frame?: number[];
  /** For an amount: the rule has no column for the top of a range, so a range is given whole, and is flagged as one. */
  takesRange?: boolean;
}

export type Place =
  | NodePlace
  | StandardPlace
  /** A part of the text of the record or the slot above. */
  | { kind: 'text'; cut: Cut }
  /** The nearest element of this kind before the record. */
  | { kind: 'heading'; element: string }
  /** A value from JSON-LD or a meta tag. */
  | { kind: 'data'; path: string }
  /** A value from the JSON in a script. */
  | ({ kind: 'script' } & ScriptPath);

/** Each page of the template is one record. */
export interface WholePage {
  kind: 'page';
  /** Classes and ids from around the slots. They vouch for a page on which many values are absent. */
  landmarks: string[];
}

export interface RecordFinder {
  kind: 'nodes';
  /** Finds each record's first node. */
  locator: Locator;
  extent: Extent;
  /** What nearly all records are built of. A record has most of it; an advert between them does not. */
  skeleton: string[];
  /** What only the records had that people marked as wrong. */
  excluded: string[];
  /** Applied in turn, they split the text of what was found into records that have no markup of their own. */
  cuts: Cut[];
}
