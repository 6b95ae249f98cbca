import { z } from 'zod';
import type { Transaction } from '../../../database/openDatabase.ts';
import type { ChangeRow, RuleRow } from '../../../database/rows.ts';
import { parseRule } from '../../../engine/extraction/index.ts';
import { applyEdit, type EditOptions } from '../../changes/applyEdit.ts';
import type { Edit } from '../../changes/Edit.ts';
import { prepareRuleRestore } from '../../history/prepareRuleRestore.ts';
import type { Actor } from '../../node/Workspace.ts';
import { latestVersionIds, loadVersions } from '../../pages/loadVersions.ts';
import { Refusal } from '../../Refusal.ts';
import { openRule, saveRule, statusOf, storeTrainingPages } from '../../rules/storedRules.ts';
import { fitRuleTask } from '../ruleFiles/ruleFileTasks.ts';
import { layoutChangesOf } from './layoutChangesOf.ts';

const STATE = z.object({
  ruleId: z.string(),
  /** Only an undo or a redo gives these: the change after which the rule was as it should be again. */
  seq: z.number().optional(),
  undone: z.boolean().optional(),
});

/** Puts the repair that is on offer in a rule's place, with pages of the new layout to train on. */
export const ruleRepair: Edit<z.infer<typeof STATE>> = {
  name: 'ruleRepair',
  state: STATE,
  session: ({ ruleId }) => ruleId,
  subjects: ({ ruleId }) => [`rule ${ruleId} repair`],
  wholeSession: true,
  describe: ({ undone }) => ({
    type: 'RuleRepaired',
    description: undone ? 'took back the repair of a rule' : 'repaired a rule for its site’s new layout',
  }),
  async prepare(actor, after) {
    const { ruleId, seq, undone } = after;
    const write = await (seq === undefined
      ? prepareRepair(actor, ruleId)
      : prepareRuleRestore(actor, ruleId, seq));
    return async (transaction) => {
      const project = await transaction.project.findUniqueOrThrow({ where: { id: actor.projectId } });
      await write(transaction);
      return { before: { ruleId, seq: project.seq, undone: !undone }, after, reliesOn: [statusOf(ruleId)] };
    };
  },
};

export function lastRepairOf(prisma: Transaction, { id, projectId }: RuleRow): Promise<ChangeRow | null> {
  const where = { projectId, session: id, kind: ruleRepair.name };
  return prisma.change.findFirst({ where, orderBy: { seq: 'desc' } });
}

/** Accepts the repairs on offer for a rule and for the one that it follows. Answers with the last change. */
export async function acceptRepairs(actor: Actor, ruleId: string, options: EditOptions): Promise<ChangeRow> {
  const { prisma } = actor.workspace;
  const offers = (await layoutChangesOf(prisma, await openRule(prisma, ruleId))).filter(
    ({ repair }) => repair,
  );
  const [first = ruleId, linked] = offers.map((offer) => offer.ruleId);
  // The `opId` goes with the last, so that a request that is sent again finishes what is left.
  if (linked) await applyEdit(actor, ruleRepair, { ruleId: linked }, { baseSeq: options.baseSeq });
  return applyEdit(actor, ruleRepair, { ruleId: first }, options);
}

async function prepareRepair(
  { workspace: { prisma, engine } }: Actor,
  ruleId: string,
): Promise<(transaction: Transaction) => Promise<void>> {
  const row = await openRule(prisma, ruleId);
  const change = await prisma.layoutChange.findUnique({ where: { ruleId, ruleRevision: row.revision } });
  const noOffer = new Refusal(
    'CONFLICT',
    'No repair is on offer for the rule as it stands. Run it, to have it checked.',
  );
  if (!change?.repairedFile) throw noOffer;
  const pages = await loadVersions(prisma, await latestVersionIds(prisma, change.pageIds));
  const rule = { ...parseRule(JSON.parse(change.repairedFile)), name: row.name };
  const fitted = await engine.run(fitRuleTask, { rule, pages });
  if (!fitted) throw noOffer;
  return async (transaction) => {
    await saveRule(transaction, row, fitted);
    await storeTrainingPages(transaction, ruleId, fitted.versionIds);
  };
}
