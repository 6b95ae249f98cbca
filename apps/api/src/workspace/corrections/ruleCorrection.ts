import { z } from 'zod';
import type { Correction } from '../../engine/extraction/index.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Edit } from '../changes/Edit.ts';
import { loadVersions, type StoredPage } from '../pages/loadVersions.ts';
import { drillOf, openSlot } from '../rules/openSlot.ts';
import { checkTrainingCount } from '../rules/ruleEdits.ts';
import { joinSlotId } from '../rules/slotIds.ts';
import {
  definitionOf,
  openRule,
  saveRule,
  statusOf,
  storeTrainingPages,
  trainingOf,
  trainingVersionIds,
} from '../rules/storedRules.ts';
import { SPAN } from '../rules/trainingRecords.ts';
import { correctTask } from './correctionTasks.ts';

const VERDICT = z.object({
  ruleId: z.string(),
  versionId: z.string(),
  record: SPAN,
  /** Its id within the rule. Null says that this is not a record at all. */
  slot: z.string().nullable(),
  /** Null takes the verdict back. */
  values: z.array(SPAN.extend({ text: z.string().optional() })).nullable(),
  /** Only an undo gives this: the page was not a training page before it was corrected. */
  untrained: z.boolean().optional(),
});

export type StoredVerdict = z.infer<typeof VERDICT>;

/** Sets what people say of one cell or record, and learns the rule again. The page becomes a training page. */
export const ruleCorrection: Edit<StoredVerdict> = {
  name: 'ruleCorrection',
  session: ({ ruleId }) => ruleId,
  state: VERDICT,
  subjects: ({ ruleId, versionId, record, slot }) => [
    `rule ${ruleId} verdict ${versionId} ${record.start} ${slot}`,
  ],
  voidedBy: ({ ruleId, slot }) => (slot === null ? [] : [drillOf(joinSlotId(ruleId, slot))]),
  describe({ slot, values }) {
    if (values === null) return { type: 'CorrectionWithdrawn', description: 'took a correction back' };
    if (slot === null) return { type: 'RecordRejected', description: 'marked a row as not a record' };
    return { type: 'CellCorrected', description: 'corrected a cell' };
  },
  async prepare({ workspace: { prisma, engine } }, after) {
    const { ruleId, versionId, record, slot, values } = after;
    const row = await openRule(prisma, ruleId);
    const reliesOn =
      slot === null ? [statusOf(ruleId)] : (await openSlot(prisma, joinSlotId(ruleId, slot))).reliesOn;
    const rule = definitionOf(row);
    const current = await trainingVersionIds(prisma, ruleId);
    const pages = await loadVersions(prisma, [...new Set([...current, versionId])]);
    checkTrainingCount(pages.length);
    const url = urlAmong(pages, versionId);

    const onPage = rule.corrections.filter((correction) => correction.url === url);
    const earlier = onPage.findLast((correction) => isAbout(correction, after));
    const untrain = after.untrained && onPage.every((correction) => correction === earlier);
    const verdict = values && { url, record, slotId: slot ?? undefined, spans: values };
    const kept = pages.filter((page) => !untrain || page.versionId !== versionId);
    const trained = await engine.run(correctTask, { rule, pages, kept, earlierId: earlier?.id, verdict });

    return async (transaction) => {
      await saveRule(transaction, row, trained);
      await storeTrainingPages(
        transaction,
        ruleId,
        kept.map((page) => page.versionId),
      );
      const before = { ...after, values: earlier?.values ?? null, untrained: !current.includes(versionId) };
      return { before, after, reliesOn: [...reliesOn, trainingOf(ruleId, versionId)] };
    };
  },
};

function isAbout({ record, slotId }: Correction, verdict: StoredVerdict): boolean {
  return (
    slotId === verdict.slot && record.start === verdict.record.start && record.end === verdict.record.end
  );
}

/** A rule knows its pages by address, so it cannot learn from two versions of one. */
function urlAmong(pages: StoredPage[], versionId: string): string {
  const [{ url }] = pages.filter((page) => page.versionId === versionId);
  if (pages.filter((page) => page.url === url).length > 1) {
    throw new InputError('The rule was trained on another version of this page. Correct that version.');
  }
  return url;
}
