import { collapseWhitespace } from '../../html/index.ts';
import { LimitError } from '../../InputError.ts';
import { encodeLayer, MarkupToken, TEXT } from './encodeLayer.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { isHighlight } from '../page/isHighlight.ts';
import { nodesIn, topNodes, type NodeRange } from '../page/NodeRange.ts';
import { ANY_BLOCK, ANY_ELEMENT } from '../page/runs.ts';
import { isCell } from '../page/TableGrid.ts';
import type { MarkupEncoding } from '../encoding/encodings.ts';
import { alignLayer } from './alignLayer.ts';
import type { AlignedColumn } from './alignStrings.ts';
import { isProse, PROSE, withProseJoined } from './prose.ts';
import { signatureOf } from './signatureOf.ts';

/** A column that holds data: where it is in each record. */
export interface Field {
  cells: NodeRange[][];
  until: string[] | null;
  attribute: string | null;
  multiple: boolean;
}

export interface Table {
  fields: Field[];
  signature: string;
}

type Column = AlignedColumn<MarkupToken>;

/** A layer with more tokens than this is a document of its own, not the fields of a record. */
const MAX_TOKENS = 400;
const MAX_TABLE_COLUMNS = 2000;

/**
 * Aligns records layer by layer, so that elements which are aligned anchor the alignment of their insides.
 * It stops at running text, at what is the same in every record, and in XML at the first layer that splits.
 * `insists` splits the first layer that can be split, whatever it holds.
 */
export function alignRecords(records: Excerpt[], encoding: MarkupEncoding, insists: boolean): Table {
  const strings = records.map(({ page, range }) => encodeLayer(page, range, encoding));
  return alignColumns(alignLayer(strings.map(withRestAsProse)), encoding, insists);
}

/** What lies beyond the tokens that are aligned is one last token. */
function withRestAsProse(tokens: MarkupToken[]): MarkupToken[] {
  if (!isDocument(tokens)) return tokens;
  const { page, range } = tokens[MAX_TOKENS];
  const rest = { from: range.from, to: tokens[tokens.length - 1].range.to };
  return [...tokens.slice(0, MAX_TOKENS), new MarkupToken(page, rest, PROSE)];
}

/** Whether a layer is too long to be the fields of a record. The cells of a row are, up to a limit. */
function isDocument(tokens: MarkupToken[]): boolean {
  if (tokens.length <= MAX_TOKENS) return false;
  if (!tokens.every(({ page, range }) => isCell(page.document, range.from))) return true;
  if (tokens.length <= MAX_TABLE_COLUMNS) return false;
  throw new LimitError(
    `A table on ${tokens[0].page.url} has ${tokens.length} columns, and the limit is ${MAX_TABLE_COLUMNS}. Give examples of the columns that you want.`,
  );
}

function alignColumns(columns: Column[], encoding: MarkupEncoding, insists: boolean): Table {
  const tables = columns.map((column) => alignColumn(column, encoding, insists && columns.length === 1));
  const terms = tables.map(({ signature }, index) => ({
    text: signature,
    filled: columns[index].map(Boolean),
  }));
  return { fields: tables.flatMap(({ fields }) => fields), signature: signatureOf(terms) };
}

function alignColumn(column: Column, encoding: MarkupEncoding, insists: boolean): Table {
  const tokens = column.filter((token) => token !== null);
  const [{ name, page, items }] = tokens;
  if (name === TEXT) return { fields: fieldsOf(column, untilOf(tokens, encoding)), signature: TEXT };
  if (name === PROSE) return { fields: [proseField(column)], signature: `${TEXT}+` };
  if (tokens.every(({ range }) => range.to === range.from + 1))
    return { fields: fieldsOf(column, null), signature: `<${name}>` };
  const whole = (): Table => ({
    fields: fieldsOf(column, null),
    signature: `<${name}>${TEXT}</${name}>${items ? '+' : ''}`,
  });
  if (items || (page.document.isXml && !insists)) return whole();
  const strings = tokens.map(({ page, range }) =>
    encodeLayer(page, { from: range.from + 1, to: range.to }, encoding),
  );
  const isLeaf = strings.every((own) => own.length === 0 || (own.length === 1 && own[0].name === TEXT));
  if (isLeaf || strings.some(isDocument)) return whole();
  const hasMatches = strings.some((own) => own.some(({ page, range }) => isHighlight(page, range.from)));
  if (
    !insists &&
    ((hasMatches && encoding === 'all-tag') ||
      isTemplate(tokens) ||
      isOneValue(tokens) ||
      isProse(tokens, strings))
  )
    return whole();
  const inner = alignColumns(
    alignLayer(encoding === 'block-tag' && !insists ? withProseJoined(strings) : strings),
    encoding,
    insists,
  );
  const rows = column.map((token) => (token ? tokens.indexOf(token) : -1));
  const fields = inner.fields.map((field) => ({
    ...field,
    cells: rows.map((row) => field.cells[row] ?? []),
  }));
  const own = attributeFields(column, ({ range }) => [range.from]);
  return { fields: [...fields, ...own], signature: `<${name}>${inner.signature}</${name}>` };
}

/** Running text goes on up to whatever follows it in the records. */
function proseField(column: Column): Field {
  const stops = column.flatMap((token) => {
    if (!token) return [];
    const { page, range } = token;
    const isLast = range.to >= page.document.after(page.document.parent(range.from));
    return isLast || /^(br|p|#text)$/.test(page.kind(range.to)) ? [] : [page.kind(range.to)];
  });
  const cells = column.map((token) => (token ? [token.range] : []));
  return { cells, until: [...new Set(stops)], attribute: null, multiple: false };
}

/** A column's text, and its link and image if it has one of each. */
function fieldsOf(column: Column, until: string[] | null): Field[] {
  const cells = column.map((token) => (token ? (token.items ?? [token.range]) : []));
  const text = { cells, until, attribute: null, multiple: column.some((token) => token?.items) };
  const hasText = column.some((token) => token?.data.text);
  return [...(hasText ? [text] : []), ...attributeFields(column, ({ range }) => nodesIn(range, () => true))];
}

function attributeFields(column: Column, nodesOf: (token: MarkupToken) => number[]): Field[] {
  const tokens = column.filter((token) => token !== null);
  const [{ page, range, items }] = tokens;
  const fieldOf = (attribute: string, holders: (token: MarkupToken) => number[]): Field[] => {
    const cells = column.map((token) =>
      (token ? holders(token) : []).map((node) => ({ from: node, to: node + 1 })),
    );
    const isUsual = cells.filter(({ length }) => length === 1).length > tokens.length / 2;
    return isUsual && !items
      ? [{ cells: cells.map((cell) => cell.slice(0, 1)), until: null, attribute, multiple: false }]
      : [];
  };
  if (page.document.isXml) {
    return page.document
      .attributes(range.from)
      .flatMap(([attribute]) => fieldOf(attribute, (token) => [token.range.from]));
  }
  const named = (name: string) => (token: MarkupToken) =>
    nodesOf(token).filter(
      (node) => token.page.document.name(node) === name && token.page.document.isShown(node),
    );
  return [...fieldOf('href', named('a')), ...fieldOf('src', named('img'))];
}

/** A TEXT token that is always one element is that element. Any other runs on to the next tag that is seen. */
function untilOf(tokens: MarkupToken[], encoding: MarkupEncoding): string[] | null {
  const isElement = ({ page: { document }, range }: MarkupToken): boolean =>
    !document.isText(range.from) && topNodes(document, range).length === 1;
  if (tokens.every(isElement)) return null;
  return [encoding === 'block-tag' ? ANY_BLOCK : ANY_ELEMENT];
}

/** A price or a date stays whole, however it is marked up inside. */
function isOneValue(tokens: MarkupToken[]): boolean {
  return tokens.every(({ data }) => /money|date/.test(tokenClass(collapseWhitespace(data.text))));
}

function isTemplate(tokens: MarkupToken[]): boolean {
  const [{ data }] = tokens;
  return tokens.length > 1 && data.text !== '' && tokens.every((token) => token.data.text === data.text);
}
