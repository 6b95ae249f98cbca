import { z } from 'zod';
import type { Edit } from '../changes/Edit.ts';

export const projectName: Edit<{ name: string }> = {
  name: 'projectName',
  state: z.object({ name: z.string() }),
  subjects: () => ['project name'],
  describe: ({ name }) => ({ type: 'ProjectRenamed', description: `named the project “${name}”` }),
  prepare:
    ({ projectId }, after) =>
    async (transaction) => {
      const where = { id: projectId };
      const before = await transaction.project.findUniqueOrThrow({ where, select: { name: true } });
      await transaction.project.update({ where, data: after });
      return { before, after };
    },
};
