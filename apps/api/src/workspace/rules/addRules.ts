import type { Transaction } from '../../database/openDatabase.ts';
import { storable } from '../../database/storable.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { RunningJob } from '../jobs/RunningJob.ts';
import type { StoredPage } from '../pages/loadVersions.ts';
import { ruleStatus } from './ruleEdits.ts';
import type { Trained } from './ruleTasks.ts';
import { assignEndpointFields } from './assignEndpointFields.ts';
import { storeTrainingPages } from './storedRules.ts';
import { storeTrainingRecords } from './trainingRecords.ts';

/** Stores what a job made. The best joins the project's rules, by a change that can be undone; the rest are proposals. */
export async function addRules(
  transaction: Transaction,
  job: RunningJob,
  bestFirst: Trained[],
  pages: StoredPage[],
): Promise<string[]> {
  const ids: string[] = [];
  for (const { rule, records } of bestFirst) {
    const {
      id: ruleId,
      name,
      status,
    } = await transaction.rule.create({
      data: {
        projectId: job.projectId,
        jobId: job.id,
        name: storable(rule.name),
        status: ids.length === 0 ? 'ACTIVE' : 'PROPOSED',
        file: JSON.stringify(rule),
      },
    });
    ids.push(ruleId);
    await storeTrainingPages(
      transaction,
      ruleId,
      pages.map(({ versionId }) => versionId),
    );
    await storeTrainingRecords(transaction, ruleId, records);
    if (status === 'ACTIVE') {
      await assignEndpointFields(transaction, job.projectId);
      const after = { ruleId, name, status };
      const before = { ...after, status: 'DELETED' as const };
      await appendChange(transaction, job, ruleStatus, {
        before,
        after,
        subjects: ruleStatus.subjects(after),
      });
    }
  }
  return ids;
}
