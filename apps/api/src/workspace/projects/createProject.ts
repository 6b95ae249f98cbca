import type { Transaction } from '../../database/openDatabase.ts';
import type { ProjectRow } from '../../database/rows.ts';
import { checkName } from '../checkName.ts';

export function createProject(prisma: Transaction, ownerId: string, name: string): Promise<ProjectRow> {
  return prisma.project.create({
    data: { name: checkName(name, 'project'), members: { create: { userId: ownerId, role: 'OWNER' } } },
  });
}
