import { z } from 'zod';
import { counted } from '../../engine/counted.ts';
import type { ChangeKind } from '../changes/Edit.ts';

export const pagesAdded: ChangeKind<{ count: number }> = {
  name: 'pagesAdded',
  state: z.object({ count: z.number() }),
  describe: ({ count }) => ({ type: 'PagesAdded', description: `added ${counted(count, 'page')}` }),
};
