import { storableJson } from '../../../database/storable.ts';
import { inBatches } from '../../../engine/collections.ts';
import { ENTRIES_AT_ONCE } from '../../../sources/crawling/putEntries.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { idOf } from '../../pages/idOf.ts';

/** Notes why the stored pages at these addresses could not be had. A new cause starts the clock again. */
export async function noteDoubts(
  job: RunningJob,
  entries: { url: string; cause: string | null }[],
): Promise<void> {
  for (const some of inBatches(entries, ENTRIES_AT_ONCE)) {
    const doubts = some.map(({ url, cause }) => ({ id: idOf(job.projectId, url), cause }));
    await job.write(
      (transaction) => transaction.$executeRaw`
        UPDATE "Page" page SET doubt = cause, "doubtedSince" = now()
        FROM json_to_recordset(${storableJson(doubts)}::json) AS found (id uuid, cause text)
        WHERE page.id = found.id AND doubt IS DISTINCT FROM cause`,
    );
  }
}
