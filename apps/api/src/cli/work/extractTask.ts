import { extract, type ExtractOptions } from '../../engine/extraction/findRecords.ts';
import type { Row, Rule } from '../../engine/extraction/index.ts';
import type { PageTask } from './PageTask.ts';

const extractTask: PageTask<{ rule: Rule } & ExtractOptions, Row[]> = {
  moduleUrl: import.meta.url,
  run: (page, { rule, ...options }) => extract(rule, page, options),
};
export default extractTask;
