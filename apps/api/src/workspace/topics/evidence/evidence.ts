import { z } from 'zod';
import type { EvidenceRow } from '../../../database/rows.ts';

const PARENTS = z.array(z.object({ pageId: z.string(), confidence: z.number().nullable() }));

export type WeighedParent = z.infer<typeof PARENTS>[number];

/** The parent that inference chose, then the next best. */
export function weighedParents(evidence: EvidenceRow | undefined): WeighedParent[] {
  return PARENTS.parse(evidence?.parents ?? []);
}

/** How sure inference was of a parent: 0 for one that it did not think of, and null if its method cannot tell. */
export function confidenceIn(evidence: EvidenceRow | undefined, parentId: string): number | null {
  const parents = weighedParents(evidence);
  if (parents.at(0)?.confidence === null) return null;
  return parents.find(({ pageId }) => pageId === parentId)?.confidence ?? 0;
}
