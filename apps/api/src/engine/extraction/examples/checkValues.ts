import { InputError } from '../../InputError.ts';
import { Scope } from '../locating/Scope.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { structuredData } from '../page/structuredData.ts';
import { wholePage } from '../rules/recordsOn.ts';
import { holdersOf } from './holdersOf.ts';
import { scriptPlaces } from './proposePlaces.ts';
import { valuesIn, type GivenRecord } from './readExamples.ts';
import { isSameValue, TextSearch } from './TextSearch.ts';

/** Refuses an example with a value that its page has nowhere: not shown, not hidden, and not declared. */
export function checkValues(example: GivenRecord, page: PageIndex): void {
  for (const value of valuesIn(example)) {
    if (has(page, value) || has(page.inSight('all'), value)) continue;
    const nearest = TextSearch.of(page).nearest(value);
    const advice =
      nearest === undefined ? 'Copy the value as the page shows it.' : `Did you mean "${nearest}"?`;
    throw new InputError(`${example.label}: "${value}" is not on ${page.url}. ${advice}`);
  }
}

export function haveHiddenValues(examples: GivenRecord[], page: PageIndex): boolean {
  return examples.flatMap(valuesIn).some((value) => !has(page, value));
}

function has(page: PageIndex, value: string): boolean {
  return (
    TextSearch.of(page).occurrences(value).length > 0 ||
    holdersOf(new Scope(page), value).length > 0 ||
    [...structuredData(page).values()].flat().some(({ text }) => isSameValue(text, value)) ||
    scriptPlaces(wholePage(page), value).length > 0
  );
}
