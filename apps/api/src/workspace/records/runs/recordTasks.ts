import type { PageRecords } from '../../../engine/datasets/followLinks.ts';
import type { Rule } from '../../../engine/extraction/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import { findTypedRecords, type TypedRecord } from '../../../engine/rows/findTypedRecords.ts';
import type { PageFailure } from '../../jobs/RunningJob.ts';
import type { StoredPage } from '../../pages/loadVersions.ts';
import type { RunTable } from '../storage/Dataset.ts';
import { recordPacker } from '../storage/recordPacker.ts';
import { rowsAsJson } from '../storage/storedCells.ts';
import type { RunPage } from './pagesOfRun.ts';

export interface Extracted {
  /** As JSON, for `insertRecords`. */
  rows: string;
  count: number;
  failures: PageFailure[];
}

interface Batch {
  rule: Rule;
  pages: StoredPage[];
}

interface Gathered<Found> {
  found: Found[];
  failures: PageFailure[];
}

/** A page that cannot be read fails alone. */
export function fromEach<Page extends { url: string }, Found>(
  pages: Page[],
  read: (page: Page) => Found[],
): Gathered<Found> {
  const failures: PageFailure[] = [];
  const found = pages.flatMap((page) => {
    try {
      return read(page);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ url: page.url, cause: error.message });
      return [];
    }
  });
  return { found, failures };
}

export function findRecordsTask({
  rule,
  pages,
}: Batch): Gathered<{ versionId: string; records: TypedRecord[] }> {
  return fromEach(pages, (page) => [{ versionId: page.versionId, records: findTypedRecords(rule, page) }]);
}

export function packTask({
  rule,
  table,
  pages,
}: {
  rule: Rule;
  table: RunTable;
  pages: PageRecords<RunPage>[];
}): Extracted {
  const pack = recordPacker(rule, table);
  return extracted(
    fromEach(
      pages.map(({ page, records }) => ({ ...page, records })),
      pack,
    ),
  );
}

/** Both of the above at once, for a rule that follows no link: its records then never leave the thread. */
export function extractTask({
  rule,
  pages,
  positions,
  table,
}: Batch & { positions: Map<string, number>; table: RunTable }): Extracted {
  const pack = recordPacker(rule, table);
  return extracted(
    fromEach(pages, (page) =>
      pack({ ...page, position: positions.get(page.versionId) ?? 0, records: findTypedRecords(rule, page) }),
    ),
  );
}

function extracted({ found, failures }: Gathered<object>): Extracted {
  return { rows: rowsAsJson(found), count: found.length, failures };
}
