import { storableJson } from '../../database/storable.ts';
import { columnsOf, findRecords, type Rule } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { PageFailure } from '../jobs/RunningJob.ts';
import type { StoredPage } from '../pages/loadVersions.ts';

export interface Extracted {
  /** As JSON, each with its page and version. */
  records: string;
  count: number;
  failures: PageFailure[];
}

export function extractTask({ rule, pages }: { rule: Rule; pages: StoredPage[] }): Extracted {
  const columns = columnsOf(rule);
  const failures: PageFailure[] = [];
  const records = pages.flatMap((page) => {
    try {
      return findRecords(rule, page).map(({ cells }) => ({
        pageId: page.pageId,
        versionId: page.versionId,
        values: Object.fromEntries(columns.map(({ key, slotId }) => [key, cells[slotId].value])),
        confidences: columns.map(({ slotId }) => cells[slotId].confidence),
      }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failures.push({ url: page.url, cause: error.message });
      return [];
    }
  });
  return { records: storableJson(records), count: records.length, failures };
}
