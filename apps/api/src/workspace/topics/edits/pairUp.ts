import { InputError, LimitError } from '../../../engine/InputError.ts';

/** One change holds them all, and stays in the log for ever. */
const MAX_PAGES = 10_000;

export function checkPageCount(pageIds: string[]): void {
  if (pageIds.length === 0) throw new InputError('Give at least one page.');
  if (pageIds.length > MAX_PAGES) {
    throw new LimitError(
      `One change can take at most ${MAX_PAGES.toLocaleString('en')} pages. Make several.`,
    );
  }
}

/** Gives each page one parent, from a list of one for all or one for each. Of a page given twice, the later holds. */
export function pairUp(
  pageIds: string[],
  parentPageIds: string[],
): { pageIds: string[]; parentPageIds: string[] } {
  checkPageCount(pageIds);
  if (parentPageIds.length !== 1 && parentPageIds.length !== pageIds.length) {
    throw new InputError('Give one parent for all the pages, or one for each.');
  }
  const parents = new Map(pageIds.map((id, index) => [id, parentPageIds[index % parentPageIds.length]]));
  return { pageIds: [...parents.keys()], parentPageIds: [...parents.values()] };
}
