import type { Sight } from '../../html/index.ts';
import type { DecimalMark } from '../../locales.ts';
import type { Span } from '../../Page.ts';
import type { Template } from '../../layout/Template.ts';
import type { Kind, StandardColumn } from '../../reading/index.ts';
import type { SlotType } from '../../values/SlotType.ts';
import type { Encoding } from '../encoding/encodings.ts';
import type { TokenClass } from '../encoding/tokenClass.ts';
import type { Place, RecordFinder, WholePage } from './Place.ts';

export const RULE_VERSION = 2;

/** How to find the records of one template, and the slots in them. */
export interface Rule {
  version: typeof RULE_VERSION;
  name: string;
  /** What the aligned records have in common, written for people. */
  signature: string;
  encoding: Encoding;
  /** What its records are, if the engine chose its columns. */
  kind?: Kind;
  /** Which of a page's text it reads. Version 1 had none, and reads all. */
  sight?: Sight;
  /** Keeps the rule off a site's other pages. Only a rule that was made with the whole site in view has one. */
  template?: Template;
  records: RecordFinder | WholePage;
  /** A product's page gives a record for each of its variants. */
  variants?: true;
  /** A thing that is listed several times has one row in a dataset. Version 1 had none, and gives every listing. */
  distinct?: boolean;
  slots: Slot[];
  /** The slots that identify a record across crawls. `null` leaves the choice to the suggestion. */
  keySlotIds: string[] | null;
  /** The language tag that typed values are read by. `null` is each page's own. */
  locale: string | null;
  /** What people have put right. Each is honoured again whenever the rule is learned anew. */
  corrections: Correction[];
}

export function sightOf({ sight = 'all' }: Rule): Sight {
  return sight;
}

/** A person's verdict on a record, or on one of its cells. */
export interface Correction {
  /** Unique in the rule. */
  id: string;
  url: string;
  /** Where the record is in the page's source. */
  record: Span;
  /** `null` says that this is not a record at all. */
  slotId: string | null;
  /** Where the cell's right value is, and its text. None says that the record has no such value. */
  values: (Span & { text: string })[];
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
  /** Given by a person. Until then it is text. */
  type: SlotType;
  /** What nearly all of its values are. */
  suggestedType: TokenClass;
  /** The share of the training records that had a value. */
  fill: number;
  selected: boolean;
  /** The same in every record, and so probably template. */
  folded: boolean;
  /** Its value is a list. */
  multiple: boolean;
  /** Gives way to its parts. */
  drilled: boolean;
  /** Kept, with their names, after a roll up. */
  parts: Slot[];
  /** The encoding that set it apart from its neighbours. */
  encoding: Encoding;
  /** Where its values are. A list takes those of every place; any other slot takes the surest. */
  places: Place[];
  /** The standard column that it is. Those come first in a table. */
  role?: StandardColumn;
  /** The code of its amounts' currency, where their sign is shared by several. */
  currency?: string;
  /** Which text it reads, if that is not what the rule or the slot above reads. */
  sight?: Sight;
  /** The one that its values had in training, if they showed it. */
  decimalMark?: DecimalMark;
  /** What it was before its first correction, so that corrections can be taken back. */
  untaught?: Pick<Slot, 'places' | 'multiple' | 'sight'>;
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
  /** If asked for: what it shares with other listings of the same thing. */
  thing?: string;
}
