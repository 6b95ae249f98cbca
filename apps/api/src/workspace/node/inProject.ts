import type { Transaction } from '../../database/openDatabase.ts';
import type { Actor } from './Workspace.ts';
import { writeQueueOf } from './WriteQueue.ts';

/** Runs work in a transaction that has its project to itself, so that the project's writes have one order. */
export type Transact = <Result>(work: (transaction: Transaction) => Promise<Result>) => Promise<Result>;

export function inProject({ workspace, projectId }: Actor): Transact {
  return (work) =>
    writeQueueOf(workspace, projectId).add(() =>
      workspace.prisma.$transaction(async (transaction) => {
        await lockProject(transaction, projectId);
        return work(transaction);
      }),
    );
}

export async function lockProject(transaction: Transaction, projectId: string): Promise<void> {
  await transaction.$executeRaw`SELECT FROM "Project" WHERE id = ${projectId}::uuid FOR NO KEY UPDATE`;
}
