import { alignRecords, type Field } from '../alignment/alignRecords.ts';
import { applyCut, TEXT_END, TEXT_START } from '../locating/applyCut.ts';
import { describe } from '../locating/describe.ts';
import { Scope } from '../locating/Scope.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut, Edge } from '../rules/Place.ts';
import { excerptAt } from '../rules/readSlots.ts';
import type { MarkupEncoding } from '../rules/Rule.ts';
import { commonest, spread } from '../statistics.ts';
import type { Draft } from './newSlot.ts';
import { suggestName } from './suggestName.ts';

/** Records as columns, with what they have in common. */
export interface Split {
  drafts: Draft[];
  signature: string;
}

/** Punctuation that joins a value to its neighbour, and is no part of it. */
const LEADING_JOINT = /^(?:[,;:|·•»›：，]|[-–—/~](?=\s))/;
const TRAILING_JOINT = /(?:[,;|·•，]|(?<=\s)[-–—/~])$/;
const NAMES_COMPARED = 5;

/** Aligns records by their tags, and learns to locate each column that holds data. */
export function splitMarkup(
  records: Excerpt[],
  encoding: MarkupEncoding,
  isWorthwhile: (fields: Field[]) => boolean = () => true,
): Split {
  const { fields, signature } = alignRecords(records, encoding, true);
  const scopes = records.map(({ page, range }) => new Scope(page, range));
  return { drafts: isWorthwhile(fields) ? fields.flatMap((field) => draftOf(field, scopes)) : [], signature };
}

function draftOf(field: Field, scopes: Scope[]): Draft[] {
  const { cells, until, attribute, multiple } = field;
  const lessons = scopes.map((scope, row) => ({ scope, nodes: cells[row].map(({ from }) => from) }));
  const wholes = lessons.map(({ scope, nodes }) => nodes.map((node) => excerptAt(field, node, scope)));
  const cut =
    attribute === null
      ? jointsCut(
          wholes
            .flat()
            .map(({ text }) => text)
            .filter(Boolean),
        )
      : null;
  const values = wholes.map((excerpts) => excerpts.flatMap((excerpt) => applyCut(cut, excerpt)));
  if (!values.flat().some(({ text }) => /[^\s,;:|·•»›()[\]/~–—.-]/.test(text))) return [];
  const answers = lessons.flatMap(({ scope, nodes }) => nodes.map((node) => ({ scope, node })));
  return [
    {
      places: [{ kind: 'node', locator: describe(lessons, multiple), until, attribute, cut }],
      multiple,
      values,
      suggestedName: suggestName(spread(answers, NAMES_COMPARED), attribute),
    },
  ];
}

/** Trims a dash, a comma or the like that most of the texts begin or end with. */
function jointsCut(texts: string[]): Cut | null {
  const jointOf = (pattern: RegExp): string | undefined =>
    commonest(
      texts.map((text) => pattern.exec(text)?.[0]),
      0.5,
    );
  const [leading, trailing] = [jointOf(LEADING_JOINT), jointOf(TRAILING_JOINT)];
  if (!leading && !trailing) return null;
  return {
    encoding: null,
    start: leading ? edge([TEXT_START, leading], []) : null,
    end: trailing ? edge([], [trailing, TEXT_END]) : null,
    separators: null,
  };
}

function edge(before: string[], after: string[]): Edge {
  return { before, after, gap: 'any', nth: 1, optional: true };
}
