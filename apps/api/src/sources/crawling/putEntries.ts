import { inBatches } from '../../engine/collections.ts';
import type { Entry, Frontier } from './Frontier.ts';
import { FrontierDraft } from './FrontierDraft.ts';

/** Keeps each write short. */
export const ENTRIES_AT_ONCE = 500;

/** Writes entries as they are, over any that the frontier has for their addresses. */
export async function putEntries(frontier: Frontier<unknown>, all: Entry[]): Promise<void> {
  for (const entries of inBatches(all, ENTRIES_AT_ONCE)) {
    await frontier.settle({
      urls: entries.map(({ url }) => url),
      tallyKeys: [],
      decide(known) {
        const draft = new FrontierDraft(known);
        for (const entry of entries) draft.put(entry);
        return draft;
      },
    });
  }
}
