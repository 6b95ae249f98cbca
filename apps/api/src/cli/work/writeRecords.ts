import { counted } from '../../engine/counted.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { TypedRow } from '../../engine/rows/extractTyped.ts';
import { firstListings } from '../../engine/rows/firstListings.ts';
import { tableLayout } from '../../engine/rows/tableLayout.ts';
import { hasTypes, typedColumnsOf } from '../../engine/rows/typedColumns.ts';
import type { Output } from '../output/Output.ts';
import extractTask from './extractTask.ts';
import { mapPages, type PageSource } from './mapPages.ts';

interface RecordOptions {
  rule: Rule;
  withText?: boolean;
  /** A thing that is listed several times is written once. */
  distinct?: boolean;
  areAllExpected?: boolean;
}

/**
 * Runs a rule on every page, and streams the records to the output. Tells whether there were any.
 * With `areAllExpected`, a page with none makes a file that is replaced incomplete.
 */
export async function writeRecords(
  source: PageSource,
  output: Output,
  { rule, withText, distinct, areAllExpected }: RecordOptions,
): Promise<boolean> {
  const columns = typedColumnsOf(rule);
  const task = hasTypes(columns) ? (await import('./extractTypedTask.ts')).default : extractTask;
  let pages = 0;
  let emptyPages = 0;
  const isFirst = firstListings();
  async function* records(): AsyncGenerator<TypedRow[]> {
    for await (const rows of mapPages(source, task, { rule, withText, withThing: distinct })) {
      pages++;
      if (rows.length === 0) emptyPages++;
      yield distinct ? rows.flatMap(({ _thing, ...row }) => (isFirst(_thing) ? row : [])) : rows;
    }
    if (emptyPages === pages && output.replaced) {
      throw new InputError(
        `No page had a record that fits the rule, so ${output.replaced} is left as it was. The site may be closed, want a login or have a new layout.`,
      );
    }
  }
  const layout = tableLayout(columns);
  const headers = ['_url', ...layout.headers, ...(withText ? ['_text'] : [])];
  await output.writeGroups({ headers, types: layout.types }, records());
  const shortfall = `${emptyPages} of ${counted(pages, 'page')} had no record that fits the rule.`;
  if (emptyPages > 0) source.reporter[areAllExpected && output.replaced ? 'leaveOut' : 'note'](shortfall);
  return emptyPages < pages;
}
