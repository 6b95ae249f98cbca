import type { ExtractOptions } from '../../engine/extraction/findRecords.ts';
import type { Rule } from '../../engine/extraction/index.ts';
import { extractTyped, type TypedRow } from '../../engine/rows/extractTyped.ts';
import type { PageTask } from './PageTask.ts';

/** Apart from `extractTask`, so that a rule with no types does not wait for the parsers of dates to load. */
const extractTypedTask: PageTask<{ rule: Rule } & ExtractOptions, TypedRow[]> = {
  moduleUrl: import.meta.url,
  run: (page, { rule, ...options }) => extractTyped(rule, page, options),
};
export default extractTypedTask;
