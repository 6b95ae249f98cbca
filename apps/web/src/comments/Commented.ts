import type { ThreadFragment } from '../generated/operations.ts';

/** What a thread can be about: a slot, a record, a topic, or a finding. */
export type Commented = (
  | { slotId: string }
  | { ruleId: string; versionId: string; start: number; quote?: string }
  | { pageId: string }
  | { findingId: string }
) & {
  /** What to call it. */
  label?: string;
};

export function keyOfCommented(on: Commented): string {
  if ('slotId' in on) return `comments on ${on.slotId}`;
  if ('findingId' in on) return `comments on ${on.findingId}`;
  return 'pageId' in on ? `comments on ${on.pageId}` : `comments on ${on.ruleId} ${on.versionId} ${on.start}`;
}

export function commentedIn({
  session,
  shownSlotId: slotId,
  versionId,
  recordStart,
  findingId,
  page,
}: ThreadFragment): Commented {
  if (slotId) return { slotId };
  if (findingId) return { findingId };
  if (versionId && recordStart !== null) return { ruleId: session, versionId, start: recordStart };
  return { pageId: page?.id ?? '' };
}
