import type { Frame } from '../../engine/content/index.ts';
import { read, siteOf, type PageRow, type ReadOptions } from '../../engine/reading/index.ts';
import type { PageTask } from './PageTask.ts';

const readTask: PageTask<{ options: ReadOptions; frames: Map<string, Frame> }, PageRow> = {
  moduleUrl: import.meta.url,
  run: (page, { options, frames }) => read(page, { ...options, frame: frames.get(siteOf(page)) }),
};
export default readTask;
