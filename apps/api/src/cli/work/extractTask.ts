import { extract } from '../../engine/extraction/findRecords.ts';
import type { Row, Rule } from '../../engine/extraction/index.ts';
import type { PageTask } from './PageTask.ts';

const extractTask: PageTask<{ rule: Rule; withText?: boolean }, Row[]> = {
  moduleUrl: import.meta.url,
  run: (page, { rule, withText }) => extract(rule, page, { withText }),
};
export default extractTask;
