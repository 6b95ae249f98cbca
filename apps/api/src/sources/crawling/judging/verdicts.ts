// When doubt about a stored page ends. Absence needs evidence: a second witness, or time.

import { LOSS, type Loss } from './lossBetween.ts';

export const LEADS_ELSEWHERE = 'It now redirects to a page that lacks its content.';

/** Longer than a site stays closed for repairs. */
export const LONGEST_DOUBT_MS = 7 * 24 * 3600_000;
const STAND_INS: string[] = [LOSS.foreign, LOSS.notice, LEADS_ELSEWHERE];

/** What an address that has a stored page gave in its place. */
export interface Absence {
  status: number | null;
  cause: string | null;
  /** Whether it redirects to another page, or repeats one. */
  isAlias: boolean;
  /** Whether it is a start address, or a page or sitemap of the site still leads to it. */
  isLinked: boolean;
  /** For how long earlier crawls have found the same. Null if the last one did not. */
  lastedMs: number | null;
}

/** Whether a page that has lost its content is taken as its new version all the same. */
export function isBelieved(loss: Loss, lastedMs: number | null): boolean {
  if (lastedMs === null) return false;
  return loss === LOSS.emptied || (loss === LOSS.notice && lastedMs >= LONGEST_DOUBT_MS);
}

/** Whether a page is gone from a site that is up. If not, it stays in doubt. */
export function isGone({ status, cause, isAlias, isLinked, lastedMs }: Absence): boolean {
  if (status === 410) return true;
  if (status === 404) return !isLinked || lastedMs !== null;
  if (lastedMs === null) return false;
  if (!isLinked) return isAlias || STAND_INS.includes(cause ?? '');
  return isAlias && lastedMs >= LONGEST_DOUBT_MS;
}

/** Adds to `linked` all that those pages lead to. A page in doubt still vouches for the links that it last had. */
export function spreadLinks(linked: Iterable<string>, linksOf: Map<string, string[]>): Set<string> {
  const reached = new Set(linked);
  for (const url of reached) for (const link of linksOf.get(url) ?? []) reached.add(link);
  return reached;
}
