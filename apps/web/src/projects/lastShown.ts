import type { Screen, Shown } from './addresses.ts';

/** What each screen showed when it was left. */
export type LastShown = Partial<Record<Screen, Shown>>;

/** The workbench and the records are two views of one rule, so to open a rule in either is to open it in both. */
export function afterVisit(before: LastShown, screen: Screen, shown: Shown): LastShown {
  const { ruleId } = shown;
  const after = { ...before, [screen]: shown };
  for (const view of ['workbench', 'records'] as const) {
    if (ruleId && after[view]?.ruleId !== ruleId) after[view] = { ruleId };
  }
  return after;
}
