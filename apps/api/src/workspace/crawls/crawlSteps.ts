import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { counted } from '../../engine/counted.ts';
import { STEPS } from '../../engine/steps/parseSteps.ts';
import { appendChange } from '../changes/changeLog.ts';
import type { Edit, Written } from '../changes/Edit.ts';
import type { Actor } from '../node/Workspace.ts';
import { Refusal } from '../Refusal.ts';
import { stepsOf } from './storedCrawls.ts';

const STATE = z.object({ crawlId: z.string(), steps: STEPS });
type State = z.infer<typeof STATE>;

/** A crawl that is under way keeps the steps that it began with. */
export const crawlSteps: Edit<State> = {
  name: 'crawlSteps',
  state: STATE,
  subjects: ({ crawlId }) => [`steps of ${crawlId}`],
  describe: ({ steps: { login, main } }) => ({
    type: 'StepsChanged',
    description: `gave a crawl ${counted(login.length + main.length, 'step')}`,
  }),
  prepare: (_actor, after) => (transaction) => writeSteps(transaction, after),
};

/** The same edit, as part of another write. */
export async function replaceSteps(actor: Actor, transaction: Transaction, wanted: State): Promise<void> {
  const { before, after } = await writeSteps(transaction, wanted);
  if (isDeepStrictEqual(before, after)) return;
  await appendChange(transaction, actor, crawlSteps, { before, after, subjects: crawlSteps.subjects(after) });
}

async function writeSteps(transaction: Transaction, after: State): Promise<Written<State>> {
  const where = { id: after.crawlId };
  const crawl = await transaction.crawl.findUnique({ where, select: { steps: true } });
  if (!crawl) throw new Refusal('CONFLICT', 'The crawl has been deleted.');
  await transaction.crawl.updateMany({ where, data: { steps: after.steps } });
  return { before: { crawlId: after.crawlId, steps: stepsOf(crawl) }, after };
}
