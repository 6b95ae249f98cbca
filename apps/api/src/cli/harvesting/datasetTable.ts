import {
  followingOf,
  joinDetails,
  listPageOf,
  type ListPage,
  type PageRecords,
} from '../../engine/datasets/followLinks.ts';
import { addingRule, type Dataset } from '../../engine/templates/Dataset.ts';
import { tableLayout } from '../../engine/rows/tableLayout.ts';
import { topicText } from '../../engine/rows/topicPath.ts';
import { typedColumnsOf } from '../../engine/rows/typedColumns.ts';
import type { TableRow } from '../../tables/cells.ts';
import type { Heading } from '../../tables/writeTable.ts';
import type { GatheredSite } from './GatheredSite.ts';

/** All of a dataset's rows, with the columns that a download from the server has. */
export function datasetTable(
  site: GatheredSite,
  { source: { rule }, details }: Dataset,
): Heading & { rows: AsyncGenerator<TableRow> } {
  const own = typedColumnsOf(rule);
  const following = details && followingOf(own, details.linkSlotId, addingRule(details));
  const layout = tableLayout([...own, ...(following?.detailColumns ?? [])]);
  async function* found(): AsyncGenerator<PageRecords<number>> {
    const listed = site.read(rule, site.pagesOf(rule));
    if (!following) return yield* listed;
    const lists: ListPage<number>[] = [];
    for await (const list of listed) lists.push(listPageOf(list, following));
    yield* joinDetails(site, lists, following);
  }
  async function* rows(): AsyncGenerator<TableRow> {
    for await (const { page, records } of found()) {
      for (const { cells, detail } of records) {
        const path = site.topicPathOf(detail ?? page, detail !== undefined || rule.records.kind === 'page');
        yield {
          _url: site.urlOf(page),
          _topic: topicText(path),
          ...Object.fromEntries(layout.flatten(cells)),
        };
      }
    }
  }
  return { headers: ['_url', '_topic', ...layout.headers], types: layout.types, rows: rows() };
}
