import { blankRow, extract, type ExtractOptions } from '../extraction/findRecords.ts';
import type { Rule } from '../extraction/rules/Rule.ts';
import type { Page } from '../Page.ts';
import { readColumn } from './readCell.ts';
import { settingOf } from '../values/settingOf.ts';
import { tableLayout } from './tableLayout.ts';
import type { TypedValue } from './TypedCell.ts';
import { hasTypes, typedColumnsOf } from './typedColumns.ts';

export interface TypedRow {
  _url: string;
  [header: string]: TypedValue;
}

/** The records of a page as rows, with each typed slot read by the page's locale. */
export function extractTyped(rule: Rule, page: Page, options: ExtractOptions = {}): TypedRow[] {
  const rows = extract(rule, page, options);
  const columns = typedColumnsOf(rule);
  if (rows.length === 0 || !hasTypes(columns)) return rows;
  const setting = settingOf(page, rule.locale);
  const { headers, valuesOf } = tableLayout(columns);
  const blank = blankRow(headers);
  const cells = columns.map(({ header, ...column }) =>
    readColumn(
      rows.map((row) => row[header]),
      column,
      setting,
    ),
  );
  return rows.map((row, index) => {
    const typed: TypedRow = { ...blank, _url: row._url };
    valuesOf(cells.map((column) => column[index])).forEach(
      (value, column) => (typed[headers[column]] = value),
    );
    if (options.withText) typed._text = row._text;
    if (options.withThing) typed._thing = row._thing;
    return typed;
  });
}
