import { addingRule, type Dataset, type Details } from '../../engine/templates/Dataset.ts';
import { forLinkedPages } from '../../engine/templates/Template.ts';
import type { PlacedCell, TypedRecord } from '../../engine/values/findTypedRecords.ts';
import { columnsAfter, joinRecords, linkIn, type Joined } from '../../engine/values/join.ts';
import { tableLayout } from '../../engine/values/tableLayout.ts';
import { topicText } from '../../engine/values/topicPath.ts';
import { typedColumnsOf, type TypedColumn } from '../../engine/values/typedColumns.ts';
import type { TableRow } from '../../tables/cells.ts';
import type { Heading } from '../../tables/writeTable.ts';
import type { GatheredSite } from './GatheredSite.ts';

interface Detail {
  page: number;
  cells: PlacedCell[];
}

interface Join {
  detailColumns: TypedColumn[];
  join: (records: TypedRecord[]) => Joined<Detail>[];
}

/** All of a dataset's rows, with the columns that a download from the server has. */
export async function datasetTable(
  site: GatheredSite,
  { source: { rule }, details }: Dataset,
): Promise<Heading & { rows: AsyncGenerator<TableRow> }> {
  const own = typedColumnsOf(rule);
  const pages = site.pagesOf(rule);
  const { detailColumns, join }: Join = details
    ? await joinTo(site, own, details, site.linkedFrom(pages))
    : { detailColumns: [], join: (records) => records };
  const layout = tableLayout([...own, ...detailColumns]);
  async function* rows(): AsyncGenerator<TableRow> {
    for await (const { page, url, records } of site.run(rule, pages)) {
      for (const { cells, detail } of join(records)) {
        const path = site.topicPathOf(
          detail?.page ?? page,
          detail !== undefined || rule.records.kind === 'page',
        );
        yield { _url: url, _topic: topicText(path), ...Object.fromEntries(layout.flatten(cells)) };
      }
    }
  }
  return { headers: ['_url', '_topic', ...layout.headers], dateHeaders: layout.dateHeaders, rows: rows() };
}

/** Reads the detail pages. Each then joins the first record that links to it, by whatever address. */
async function joinTo(
  site: GatheredSite,
  own: TypedColumn[],
  details: Details,
  linked: number[],
): Promise<Join> {
  const rule = forLinkedPages(addingRule(details));
  const found = new Map<number | string, Detail>();
  for await (const { page, records } of site.run(rule, linked)) {
    if (records.length > 0) found.set(page, { page, cells: records[0].cells });
  }
  const linkColumn = own.findIndex(({ slotId }) => slotId === details.linkSlotId);
  const detailColumns = columnsAfter(own, typedColumnsOf(rule));
  const seen = new Set<number | string>();
  function join(records: TypedRecord[]): Joined<Detail>[] {
    const unjoined = new Map<string, Detail | undefined>();
    for (const link of records.flatMap((record) => linkIn(record, linkColumn) ?? [])) {
      const thing = site.pageAt(link) ?? link;
      if (!seen.has(thing)) unjoined.set(link, found.get(thing));
      seen.add(thing);
    }
    return joinRecords(records, { linkColumn, detailColumns }, unjoined);
  }
  return { detailColumns, join };
}
