import { correctRule, withdrawCorrection, type Rule, type Verdict } from '../../engine/extraction/index.ts';
import type { StoredPage } from '../pages/loadVersions.ts';
import { trained, type Trained } from '../rules/ruleTasks.ts';

interface CorrectionInput {
  rule: Rule;
  /** The training pages, with the corrected one; and those that are training pages afterwards. */
  pages: StoredPage[];
  kept: StoredPage[];
  /** The correction that this one replaces. */
  earlierId?: string;
  verdict: Verdict | null;
}

export function correctTask({ rule, pages, kept, earlierId, verdict }: CorrectionInput): Trained {
  const without = earlierId ? withdrawCorrection(rule, earlierId, pages) : rule;
  return trained(verdict ? correctRule(without, verdict, pages) : without, kept);
}
