import { findRecords, type Rule } from '../../../engine/extraction/index.ts';
import type { StoredPage } from '../../pages/loadVersions.ts';
import { trained, type Trained } from '../../rules/ruleTasks.ts';
import { fromEach } from '../runs/recordTasks.ts';

/** Enough to show a rule's columns in the workbench, beside those that its corrections are on. */
const TRAINING_PAGES = 3;

export interface Fitted extends Trained {
  versionIds: string[];
}

/**
 * Gives a rule, just as it is, training pages among those that it finds records on. Null if there are none.
 * A correction is kept only where its record still lies. What it taught stays in the rule either way.
 */
export function fitRuleTask({ rule, pages }: { rule: Rule; pages: StoredPage[] }): Fitted | null {
  const { found } = fromEach(pages, (page) => {
    const own = rule.corrections.filter(
      ({ url, record }) => url === page.url && page.html.length >= record.end,
    );
    const starts = new Set(findRecords(rule, page).map(({ start }) => start));
    const holds = own.every(({ record, slotId }) => slotId === null || starts.has(record.start));
    return starts.size > 0 ? [{ page, corrections: holds ? own : [] }] : [];
  });
  const chosen = found.filter(({ corrections }, index) => corrections.length > 0 || index < TRAINING_PAGES);
  if (chosen.length === 0) return null;
  const corrections = rule.corrections.filter((one) => chosen.some((kept) => kept.corrections.includes(one)));
  const training = chosen.map(({ page }) => page);
  return {
    ...trained({ ...rule, corrections }, training),
    versionIds: training.map(({ versionId }) => versionId),
  };
}
