import type { Transaction } from '../../database/openDatabase.ts';
import type { ChangeRow, RuleRow } from '../../database/rows.ts';
import type { Correction } from '../../engine/extraction/index.ts';
import { applyEdit, findRepeated, type EditOptions } from '../changes/applyEdit.ts';
import type { Actor } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { Refusal } from '../Refusal.ts';
import { definitionOf, openRule } from '../rules/storedRules.ts';
import { ruleCorrection } from './ruleCorrection.ts';

export interface ShownCorrection extends Correction {
  row: RuleRow;
  versionId: string;
}

/** A rule's corrections, each with the version of the training page that it was made on. */
export async function shownCorrections(prisma: Transaction, row: RuleRow): Promise<ShownCorrection[]> {
  const versions = await prisma.pageVersion.findMany({
    where: { trainingPages: { some: { ruleId: row.id } } },
    select: { id: true, page: { select: { url: true } } },
  });
  const versionOf = new Map(versions.map(({ id, page }) => [page.url, id]));
  return definitionOf(row).corrections.flatMap((correction) => {
    const versionId = versionOf.get(correction.url);
    // The engine uses an id again once it is free, so clients get one made from what the correction is about.
    const id = idOf(row.id, `${versionId} ${correction.record.start} ${correction.slotId}`);
    return versionId ? [{ ...correction, id, row, versionId }] : [];
  });
}

export async function withdrawCorrection(
  actor: Actor,
  ruleId: string,
  id: string,
  options: EditOptions,
): Promise<ChangeRow> {
  const { prisma } = actor.workspace;
  const corrections = await shownCorrections(prisma, await openRule(prisma, ruleId));
  const repeated = await findRepeated(prisma, actor, options.opId, ruleCorrection);
  if (repeated) return repeated;
  const correction = corrections.find((correction) => correction.id === id);
  if (!correction) throw new Refusal('NOT_FOUND', 'The rule has no such correction.');
  const { versionId, record, slotId: slot } = correction;
  return applyEdit(actor, ruleCorrection, { ruleId, versionId, record, slot, values: null }, options);
}
