import type { Rule } from '../../engine/extraction/index.ts';
import { findTypedRecords, type TypedRecord } from '../../engine/rows/findTypedRecords.ts';
import type { PageTask } from '../work/PageTask.ts';

const recordsTask: PageTask<Rule, TypedRecord[]> = {
  moduleUrl: import.meta.url,
  run: (page, rule) => structuredClone(findTypedRecords(rule, page)),
};
export default recordsTask;
