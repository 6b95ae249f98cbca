import { heldIn } from '../access/projectOf.ts';
import type { Feature } from '../node/Workspace.ts';
import { PageResolver, PageVersionResolver, ProjectPagesResolver } from './PageResolver.ts';
import { pagesAdded } from './pagesAdded.ts';
import { readPageTask } from './pageTasks.ts';

export const pages: Feature = {
  resolvers: [PageResolver, PageVersionResolver, ProjectPagesResolver],
  things: {
    page: { table: '"Page"' },
    version: heldIn('Page', 'PageVersion', 'pageId'),
    asset: { table: '"Asset"' },
  },
  changes: [pagesAdded],
  tasks: { pageAfterPage: [readPageTask] },
};
