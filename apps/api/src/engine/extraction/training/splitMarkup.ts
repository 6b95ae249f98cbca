import { isFromJson } from '../../isFromJson.ts';
import { share, spread, top } from '../../statistics.ts';
import { alignRecords, type Field } from '../alignment/alignRecords.ts';
import { applyCut } from '../locating/applyCut.ts';
import { describeValues } from '../locating/describe.ts';
import { closingLinkCut, jointsCut } from '../locating/jointsCut.ts';
import { Scope } from '../locating/Scope.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import type { Cut } from '../locating/Cut.ts';
import { excerptAt } from '../rules/readSlots.ts';
import type { MarkupEncoding } from '../encoding/encodings.ts';
import type { Draft } from './newSlot.ts';
import { isLabelled, suggestName } from './suggestName.ts';
import { withTermsJoined } from './withTermsJoined.ts';
import { withVariantsJoined } from './withVariantsJoined.ts';

/** Records as columns, with what they have in common. */
export interface Split {
  drafts: Draft[];
  signature: string;
}

const NAMES_COMPARED = 5;
/** A whole page can have thousands of columns. Those that most records fill are kept, texts before addresses. A table keeps all. */
const MAX_SLOTS = 300;
/** Among this many columns, one that hardly any record fills is a chance alignment of running text. */
const MANY_SLOTS = 100;
const RARE_FILL = 0.15;

/** Aligns records by their tags, and learns to locate each column that holds data. */
export function splitMarkup(
  records: Excerpt[],
  encoding: MarkupEncoding,
  isWorthwhile: (fields: Field[]) => boolean = () => true,
): Split {
  const { fields, signature } = alignRecords(records, encoding, true);
  const scopes = records.map(({ page, range }) => new Scope(page, range));
  const areRows = records.every(
    ({ page, range }) => page.gridOf(range.from) || isFromJson(page.document.source),
  );
  return {
    drafts: isWorthwhile(fields)
      ? withTermsJoined(
          withVariantsJoined((areRows ? fields : fullest(fields)).flatMap((field) => draftOf(field, scopes))),
        )
      : [],
    signature,
  };
}

function fullest(fields: Field[]): Field[] {
  const fillOf = ({ cells }: Field): number => share(cells, ({ length }) => length > 0);
  const worth = (field: Field): number => fillOf(field) - (field.attribute === null ? 0 : 0.5);
  const usual = fields.length > MANY_SLOTS ? fields.filter((field) => fillOf(field) >= RARE_FILL) : fields;
  const kept = new Set(top(usual, MAX_SLOTS, worth));
  return fields.filter((field) => kept.has(field));
}

function draftOf(field: Field, scopes: Scope[]): Draft[] {
  const { cells, until, attribute, multiple } = field;
  const lessons = scopes.map((scope, row) => ({ scope, nodes: cells[row].map(({ from }) => from) }));
  const wholes = lessons.map(({ scope, nodes }) => nodes.map((node) => excerptAt(field, node, scope)));
  const isCut = attribute === null && !isFromJson(scopes[0].page.document.source);
  const cut = isCut ? trimmingCut(wholes.flat().filter(({ text }) => text !== '')) : null;
  const values = wholes.map((excerpts) => excerpts.flatMap((excerpt) => applyCut(cut, excerpt)));
  if (!values.flat().some(({ text }) => /[^\s,;:|·•»›()[\]/~–—.-]/.test(text))) return [];
  const named = spread(
    lessons.flatMap(({ scope, nodes }) => nodes.map((node) => ({ scope, node }))),
    NAMES_COMPARED,
  );
  return [
    {
      places: [{ kind: 'node', locator: describeValues(lessons, multiple, until), until, attribute, cut }],
      multiple,
      values,
      ...suggestName(named, attribute),
      isLabelled: attribute === null && named.every(({ scope, node }) => isLabelled(scope, node)),
    },
  ];
}

function trimmingCut(texts: Excerpt[]): Cut | null {
  return closingLinkCut(texts) ?? jointsCut(texts.map(({ text }) => text));
}
