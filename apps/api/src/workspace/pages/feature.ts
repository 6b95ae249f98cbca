import { heldIn } from '../access/projectOf.ts';
import type { Feature } from '../node/Workspace.ts';
import { PageResolver, PageVersionResolver, ProjectPagesResolver } from './PageResolver.ts';
import { pagesAdded } from './pagesAdded.ts';
import { readPageTask } from './pageTasks.ts';
import { ReadingResolver } from './ReadingResolver.ts';
import { framesTask, pageReadingTask } from './readingTasks.ts';

export const pages: Feature = {
  resolvers: [PageResolver, PageVersionResolver, ProjectPagesResolver, ReadingResolver],
  things: {
    page: { table: '"Page"' },
    version: heldIn('Page', 'PageVersion', 'pageId'),
    asset: { table: '"Asset"' },
  },
  changes: [pagesAdded],
  tasks: { pageAfterPage: [readPageTask], workbench: [framesTask, pageReadingTask] },
};
