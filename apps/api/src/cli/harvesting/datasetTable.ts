import {
  followingOf,
  haveValues,
  joinDetails,
  listPageOf,
  type Following,
  type ListPage,
  type PageRecords,
  type PageStore,
} from '../../engine/datasets/followLinks.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import { addingRule, type Joining } from '../../engine/templates/Dataset.ts';
import { firstListings } from '../../engine/rows/firstListings.ts';
import { tableLayout } from '../../engine/rows/tableLayout.ts';
import { topicText } from '../../engine/rows/topicPath.ts';
import { typedColumnsOf, type TypedColumn } from '../../engine/rows/typedColumns.ts';
import type { TableRow } from '../../tables/cells.ts';
import type { Heading } from '../../tables/writeTable.ts';
import type { GatheredSite } from './GatheredSite.ts';

/** What it takes to get a dataset's rows. */
export interface DatasetRules {
  source: { rule: Rule };
  details: Joining | null;
}

export function datasetColumns(rules: DatasetRules): TypedColumn[] {
  return [...typedColumnsOf(rules.source.rule), ...(followingIn(rules)?.detailColumns ?? [])];
}

function followingIn({ source, details }: DatasetRules): Following | null {
  return details && followingOf(typedColumnsOf(source.rule), details.linkSlotId, addingRule(details));
}

/** All of a dataset's rows, with the columns that a download from the server has. */
export function datasetTable(
  site: GatheredSite,
  rules: DatasetRules,
): Heading & { rows: AsyncGenerator<TableRow> } {
  const { rule } = rules.source;
  const following = followingIn(rules);
  const layout = tableLayout(datasetColumns(rules));
  async function* found(): AsyncGenerator<PageRecords<number>> {
    const listed = noting(site, site.read(rule, site.pagesOf(rule)), false);
    if (!following) return yield* listed;
    const lists: ListPage<number>[] = [];
    for await (const list of listed) lists.push(listPageOf(list, following));
    const store: PageStore<number> = {
      pageAt: (link) => site.pageAt(link),
      read: (detailRule, pages) => noting(site, site.read(detailRule, pages), true),
    };
    yield* joinDetails(store, lists, following);
  }
  async function* rows(): AsyncGenerator<TableRow> {
    const isFirst = firstListings();
    for await (const { page, records } of found()) {
      for (const { cells, detail } of records.filter(({ thing }) => isFirst(thing))) {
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

async function* noting(
  site: GatheredSite,
  pages: AsyncGenerator<PageRecords<number>>,
  isLinked: boolean,
): AsyncGenerator<PageRecords<number>> {
  for await (const found of pages) {
    const hasValues = found.records.some(({ cells }) => haveValues(cells));
    site.yields.note(site.urlOf(found.page), { isLinked, hasValues });
    yield found;
  }
}
