import { summarizePage, type PageSummary } from '../../engine/hierarchy/index.ts';
import type { PageTask } from './PageTask.ts';

const summarizeTask: PageTask<null, PageSummary> = {
  moduleUrl: import.meta.url,
  run: (page) => summarizePage(page),
};
export default summarizeTask;
