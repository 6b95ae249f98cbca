// Joins a list's records to the pages that they link to, so that each thing has one row with the columns of both.

import type { Rule } from '../extraction/rules/Rule.ts';
import { forLinkedPages } from '../layout/Template.ts';
import type { PlacedCell, TypedRecord } from '../rows/findTypedRecords.ts';
import { columnsAfter } from '../rows/join.ts';
import { typedColumnsOf, type TypedColumn } from '../rows/typedColumns.ts';

export interface Following {
  /** The rule for the linked pages. */
  rule: Rule;
  /** The list's column that holds the link. -1 if it is not extracted. */
  linkColumn: number;
  detailColumns: TypedColumn[];
}

export interface PageRecords<Page> {
  page: Page;
  /** `detail` is the linked page that gave a record its further cells. */
  records: (TypedRecord & { detail?: Page })[];
}

/** Where a site's pages are kept: a harvest's temporary file, or the server's database. */
export interface PageStore<Page> {
  /** Applies a rule, and gives one result for each page, in order. A page that cannot be read has no records. */
  read(rule: Rule, pages: Page[]): AsyncGenerator<PageRecords<Page>>;
  /** All the addresses of a page give the same value. */
  pageAt(link: string): Page | undefined;
}

export interface ListPage<Page> {
  page: Page;
  links: string[];
  /** Its records. They wait until all lists have been read, and take less memory as text. */
  json: string;
}

export function followingOf(list: TypedColumn[], linkSlotId: string | null, detailRule: Rule): Following {
  return {
    rule: forLinkedPages(detailRule),
    linkColumn: list.findIndex(({ slotId }) => slotId === linkSlotId),
    detailColumns: columnsAfter(list, typedColumnsOf(detailRule)),
  };
}

/** The first step, for each list. Before the second, the caller may fetch the linked pages that its store lacks. */
export function listPageOf<Page>(
  { page, records }: PageRecords<Page>,
  { linkColumn }: Following,
): ListPage<Page> {
  const links = records.flatMap((record) => linkIn(record, linkColumn) ?? []);
  return { page, links, json: JSON.stringify(records) };
}

/**
 * The second step. Of the records that lead to one thing's page, by whatever address, only the first is kept. A page with
 * no values joins nothing: a site may send all that it has lost to its home page.
 */
export async function* joinDetails<Page>(
  store: PageStore<Page>,
  lists: ListPage<Page>[],
  { rule, linkColumn, detailColumns }: Following,
): AsyncGenerator<PageRecords<Page>> {
  const empty = detailColumns.map(({ multiple }): PlacedCell => {
    const value = multiple ? [] : null;
    return { value, text: value, spans: [], confidence: 1 };
  });
  const linked = new Set(lists.flatMap(({ links }) => links.map((link) => store.pageAt(link))));
  // They come in the order in which the loop below first meets their links.
  const details = store.read(
    rule,
    [...linked].filter((page) => page !== undefined),
  );
  const seen = new Set<Page | string>();
  const barren = new Set<Page>();
  try {
    for (const { page, json } of lists) {
      const listed: TypedRecord[] = JSON.parse(json);
      const records: PageRecords<Page>['records'] = [];
      for (const record of listed) {
        const link = linkIn(record, linkColumn);
        const target = link === undefined ? undefined : store.pageAt(link);
        if (link !== undefined && (seen.has(link) || seen.has(target ?? link))) continue;
        const found: PageRecords<Page> | undefined =
          target === undefined || barren.has(target) ? undefined : (await details.next()).value;
        const cells = found?.records.at(0)?.cells;
        if (link !== undefined) seen.add(link);
        if (target !== undefined) (cells && haveValues(cells) ? seen : barren).add(target);
        records.push({
          ...record,
          // The linked pages tell things apart better than their listings do.
          thing: undefined,
          cells: [...record.cells, ...(cells ?? empty)],
          detail: cells && found?.page,
        });
      }
      yield { page, records };
    }
  } finally {
    await details.return(undefined);
  }
}

export function haveValues(cells: PlacedCell[]): boolean {
  return cells.some(({ text }) => text?.length);
}

/** The page that a record's cell links to: an absolute address with no fragment. */
function linkIn({ cells }: TypedRecord, column: number): string | undefined {
  const [value] = [cells[column].value].flat();
  const url = typeof value === 'string' ? URL.parse(value) : null;
  return url && /^(?:https?|file):$/.test(url.protocol) ? url.href.split('#', 1)[0] : undefined;
}
