import { z } from 'zod';
import type { Transaction } from '../../database/openDatabase.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Edit } from '../changes/Edit.ts';
import { TREE } from '../topics/treeSnapshots.ts';
import { prepareRuleRestore } from './prepareRuleRestore.ts';
import { restoreTree } from './restoreTree.ts';

const POINT = z.object({ session: z.string(), seq: z.number() });

type Point = z.infer<typeof POINT>;

/** Makes a rule or the tree as it was just after a change. Undoing that is restoring the point before it. */
export const restoration: Edit<Point> = {
  name: 'restoration',
  state: POINT,
  session: ({ session }) => session,
  subjects: () => [],
  wholeSession: true,
  describe: ({ session, seq }) => ({
    type: 'SessionRestored',
    description: `restored ${session === TREE ? 'the tree' : 'a rule'} to how it was at change ${seq}`,
  }),
  async prepare(actor, after) {
    const { workspace, projectId } = actor;
    const { session, seq } = after;
    const where = { projectId, session, seq: { gt: seq } };
    if (!(await workspace.prisma.snapshot.findFirst({ where, select: { seq: true } }))) {
      throw new InputError(`Nothing that a restore would put back has been edited since change ${seq}.`);
    }
    const restore =
      session === TREE
        ? (transaction: Transaction) => restoreTree(transaction, projectId, seq)
        : await prepareRuleRestore(actor, session, seq);

    return async (transaction) => {
      const project = await transaction.project.findUniqueOrThrow({ where: { id: projectId } });
      await restore(transaction);
      const alsoChanged = await subjectsSince(transaction, projectId, after);
      return { before: { session, seq: project.seq }, after, alsoChanged };
    };
  },
};

async function subjectsSince(
  prisma: Transaction,
  projectId: string,
  { session, seq }: Point,
): Promise<string[]> {
  const rows = await prisma.$queryRaw<{ subject: string }[]>`
    SELECT DISTINCT unnest(subjects) AS subject FROM "Change"
    WHERE "projectId" = ${projectId}::uuid AND session = ${session} AND seq > ${seq}`;
  return rows.map(({ subject }) => subject);
}
