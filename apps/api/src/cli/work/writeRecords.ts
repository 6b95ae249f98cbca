import { counted } from '../../engine/counted.ts';
import type { Row, Rule } from '../../engine/extraction/index.ts';
import { columnsOf } from '../../engine/extraction/rules/columns.ts';
import type { Output } from '../output/Output.ts';
import extractTask from './extractTask.ts';
import { mapPages, type PageSource } from './mapPages.ts';

/** Runs a rule on every page, and streams the records to the output. */
export async function writeRecords(
  source: PageSource,
  output: Output,
  { rule, withText }: { rule: Rule; withText?: boolean },
): Promise<void> {
  let pages = 0;
  let emptyPages = 0;
  async function* records(): AsyncGenerator<Row> {
    for await (const rows of mapPages(source, extractTask, { rule, withText })) {
      pages++;
      if (rows.length === 0) emptyPages++;
      yield* rows;
    }
  }
  const headers = ['_url', ...columnsOf(rule).map(({ header }) => header), ...(withText ? ['_text'] : [])];
  await output.write(headers, records());
  if (emptyPages > 0)
    source.reporter.note(`${emptyPages} of ${counted(pages, 'page')} had no record that fits the rule.`);
}
