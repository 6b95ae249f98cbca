import { counted } from '../../engine/counted.ts';
import type { Page } from '../../engine/Page.ts';
import {
  cellTypesOf,
  columnsRead,
  fieldNamesOf,
  framesOf,
  headersOf,
  isStandardColumn,
  KINDS,
  type PageRow,
  type ReadOptions,
} from '../../engine/reading/index.ts';

import type { Output } from '../output/Output.ts';
import { mapPages, type PageSource } from './mapPages.ts';
import readTask from './readTask.ts';

/** Reads every page, and writes a row for each. The `sample` shows what each site's template repeats. */
export async function writeReadings(
  source: PageSource,
  output: Output,
  { sample, ...options }: ReadOptions & { sample: Page[] },
): Promise<void> {
  const { reporter } = source;
  const asked = options.fields && fieldNamesOf(options.fields);
  const fields = asked ?? columnsRead(KINDS);

  const frames = framesOf(fields.includes('text') || fields.includes('markdown') ? sample : []);
  const filled = new Set<string>();
  let flagged = 0;
  async function* rows(): AsyncGenerator<PageRow> {
    for await (const row of mapPages(source, readTask, { options, frames })) {
      for (const header in row) if (row[header] !== null) filled.add(header);
      if (row._flags) flagged++;
      yield row;
    }
  }

  const headers = headersOf(fields);
  const types = cellTypesOf(fields);
  if (asked || output.format === 'jsonl' || output.format === 'json') {
    await output.write({ headers, types, isSparse: !asked }, rows());
  } else {
    // A table has only the columns that some page fills, and those are known only at the end.
    const all: PageRow[] = [];
    for await (const row of rows()) all.push(row);
    await output.write({ headers: headers.filter((header) => filled.has(header)), types }, all);
  }

  for (const name of asked?.filter((field) => !filled.has(field)) ?? []) {
    const advice = isStandardColumn(name)
      ? 'If the kind is wrong, give --kind.'
      : 'Give a standard name, or a label as the page has it.';
    reporter.note(`No page gave "${name}". ${advice}`);
  }
  if (flagged > 0) reporter.note(`${counted(flagged, 'page')} had a value in doubt: see _flags.`);
}
