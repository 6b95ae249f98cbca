import type { Page } from '../Page.ts';
import { TEXTS, type CellType, type CellTypes } from '../values/CellType.ts';
import type { Answer } from './Answer.ts';
import { COLUMN_TYPES, isStandardColumn, type Kind } from './kinds.ts';
import { readPage, type ReadOptions } from './readPage.ts';

export interface PageRow {
  _url: string;
  kind: Kind;
  [header: string]: Answer['value'];
}

/** A page as one row: its kind, the standard columns that it has, and its main content. */
export function read(page: Page, options: ReadOptions = {}): PageRow {
  const { kind, fields } = readPage(page, options);
  const row: PageRow = { _url: page.url, kind };
  for (const { name, answer } of fields) {
    for (const [header, part] of partsOf(name)) row[header] = answer?.[part] ?? null;
  }
  const flags = fields.flatMap(({ name, answer }) => (answer?.flag ? `${name}: ${answer.flag}` : []));
  return flags.length > 0 ? { ...row, _flags: flags } : row;
}

/** Every header that a row with these fields can have. */
export function headersOf(fields: string[]): string[] {
  return ['_url', 'kind', ...fields.flatMap(partsOf).map(([header]) => header), '_flags'];
}

const CELL_TYPES = {
  text: 'text',
  url: 'text',
  money: 'number',
  number: 'number',
  date: 'date',
  list: TEXTS,
  variants: { listOf: { parts: { title: 'text', sku: 'text', price: 'number', availability: 'text' } } },
} satisfies Record<string, CellType>;

/** What the columns of such rows hold. */
export function cellTypesOf(fields: string[]): CellTypes {
  const types = fields
    .filter(isStandardColumn)
    .map((name) => [name, CELL_TYPES[COLUMN_TYPES[name]]] as const);
  return new Map<string, CellType>([...types, ['_flags', TEXTS]]);
}

/** Money has its currency and its text beside it. */
function partsOf(name: string): [header: string, part: 'value' | 'currency' | 'text'][] {
  if (!isStandardColumn(name) || COLUMN_TYPES[name] !== 'money') return [[name, 'value']];
  return [
    [name, 'value'],
    [`${name}_currency`, 'currency'],
    [`${name}_text`, 'text'],
  ];
}
