import { z } from 'zod';
import { RuleStatus } from '../../database/rows.ts';
import { InputError, LimitError } from '../../engine/InputError.ts';
import type { Edit } from '../changes/Edit.ts';
import { loadVersions } from '../pages/loadVersions.ts';
import { retrainTask } from './ruleTasks.ts';
import { assignEndpointFields } from './assignEndpointFields.ts';
import {
  definitionOf,
  openRule,
  saveRule,
  statusOf,
  storeTrainingPages,
  trainingOf,
  trainingVersionIds,
} from './storedRules.ts';

const MAX_TRAINING_PAGES = 50;

export function checkTrainingCount(count: number): void {
  if (count > MAX_TRAINING_PAGES)
    throw new LimitError(`A rule can have at most ${MAX_TRAINING_PAGES} training pages.`);
}

export const ruleName: Edit<{ ruleId: string; name: string }> = {
  name: 'ruleName',
  session: ({ ruleId }) => ruleId,
  state: z.object({ ruleId: z.string(), name: z.string() }),
  subjects: ({ ruleId }) => [`rule ${ruleId} name`],
  describe: ({ name }) => ({ type: 'RuleRenamed', description: `renamed a rule “${name}”` }),
  prepare:
    ({ projectId }, after) =>
    async (transaction) => {
      const { name } = await openRule(transaction, after.ruleId);
      await transaction.rule.update({ where: { id: after.ruleId }, data: { name: after.name } });
      await assignEndpointFields(transaction, projectId);
      return { before: { ...after, name }, after, reliesOn: [statusOf(after.ruleId)] };
    },
};

/** `name` and `wasProposed` are only for the log to read well. */
export const ruleStatus: Edit<{ ruleId: string; status: RuleStatus; name?: string; wasProposed?: boolean }> =
  {
    name: 'ruleStatus',
    session: ({ ruleId }) => ruleId,
    state: z.object({
      ruleId: z.string(),
      status: z.enum(RuleStatus),
      name: z.string(),
      wasProposed: z.boolean().optional(),
    }),
    subjects: ({ ruleId }) => [statusOf(ruleId)],
    describe: ({ status, name, wasProposed }) => ({
      type: status === 'ACTIVE' ? 'RuleAdded' : 'RuleDeleted',
      description: {
        ACTIVE: `added the rule “${name}”`,
        PROPOSED: `put “${name}” back on offer`,
        DELETED: wasProposed ? `turned down “${name}”` : `deleted the rule “${name}”`,
      }[status],
    }),
    prepare:
      ({ projectId }, { ruleId, status }) =>
      async (transaction) => {
        const {
          name,
          status: was,
          detailRuleId,
        } = await transaction.rule.findUniqueOrThrow({ where: { id: ruleId } });
        await transaction.rule.update({ where: { id: ruleId }, data: { status } });
        // A proposed dataset's two rules are accepted, turned down and put back on offer together.
        if (detailRuleId && [was, status].includes('PROPOSED')) {
          await transaction.rule.updateMany({ where: { id: detailRuleId, status: was }, data: { status } });
        }
        await assignEndpointFields(transaction, projectId);
        return {
          before: { ruleId, name, status: was },
          after: { ruleId, name, status, wasProposed: was === 'PROPOSED' },
        };
      },
  };

export const ruleTraining: Edit<{ ruleId: string; versionId: string; included: boolean }> = {
  name: 'ruleTraining',
  session: ({ ruleId }) => ruleId,
  state: z.object({ ruleId: z.string(), versionId: z.string(), included: z.boolean() }),
  subjects: ({ ruleId, versionId }) => [trainingOf(ruleId, versionId)],
  describe: ({ included }) => ({
    type: 'RuleTrained',
    description: `${included ? 'added' : 'removed'} a training page`,
  }),
  async prepare({ workspace: { prisma, engine } }, after, taskOptions) {
    const { ruleId, versionId, included } = after;
    const row = await openRule(prisma, ruleId);
    const current = await trainingVersionIds(prisma, ruleId);
    if (!included && versionId === current[0]) {
      throw new InputError('A rule cannot lose the page that it was made from.');
    }
    const wanted = included
      ? [...new Set([...current, versionId])]
      : current.filter((id) => id !== versionId);
    checkTrainingCount(wanted.length);
    const pages = await loadVersions(prisma, wanted);
    const rule = definitionOf(row);
    if (rule.corrections.some((correction) => pages.every(({ url }) => url !== correction.url))) {
      throw new InputError('This page has corrections. Take them back before you remove it.');
    }
    const trained = await engine.run(retrainTask, { rule, pages }, taskOptions);

    return async (transaction) => {
      await saveRule(transaction, row, trained);
      await storeTrainingPages(transaction, ruleId, wanted);
      return {
        before: { ...after, included: current.includes(versionId) },
        after,
        reliesOn: [statusOf(ruleId)],
      };
    };
  },
};
