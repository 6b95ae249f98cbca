import { counted } from '../../engine/counted.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import type { TypedRow } from '../../engine/rows/extractTyped.ts';
import { tableLayout } from '../../engine/rows/tableLayout.ts';
import { hasTypes, typedColumnsOf } from '../../engine/rows/typedColumns.ts';
import type { Output } from '../output/Output.ts';
import extractTask from './extractTask.ts';
import { mapPages, type PageSource } from './mapPages.ts';

/** Runs a rule on every page, and streams the records to the output. Tells whether there were any. */
export async function writeRecords(
  source: PageSource,
  output: Output,
  { rule, withText }: { rule: Rule; withText?: boolean },
): Promise<boolean> {
  const columns = typedColumnsOf(rule);
  const task = hasTypes(columns) ? (await import('./extractTypedTask.ts')).default : extractTask;
  let pages = 0;
  let emptyPages = 0;
  async function* records(): AsyncGenerator<TypedRow> {
    for await (const rows of mapPages(source, task, { rule, withText })) {
      pages++;
      if (rows.length === 0) emptyPages++;
      yield* rows;
    }
  }
  const layout = tableLayout(columns);
  const headers = ['_url', ...layout.headers, ...(withText ? ['_text'] : [])];
  await output.write({ headers, dateHeaders: layout.dateHeaders }, records());
  if (emptyPages > 0)
    source.reporter.note(`${emptyPages} of ${counted(pages, 'page')} had no record that fits the rule.`);
  return emptyPages < pages;
}
