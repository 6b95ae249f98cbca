import { InputError } from '../../InputError.ts';
import type { Page } from '../../Page.ts';
import type { Value } from '../rules/Rule.ts';

/** The values of one record, as a person would type them. `null` or `[]` says that it has no such value. */
export interface Example {
  _url?: string;
  [field: string]: Value | undefined;
}

export interface GivenRecord {
  /** How an error names it, such as "examples.csv, row 3". */
  label: string;
  page: Page;
  fields: Map<string, string[]>;
}

export function readExamples(
  examples: Example[],
  pages: Page[],
  describeExample: (index: number) => string,
): GivenRecord[] {
  if (examples.length === 0)
    throw new InputError('There are no examples. Give the values of at least one record.');
  const hasValue = (example: Example): boolean =>
    Object.entries(example).some(([field, value]) => field !== '_url' && valuesOf(value).length > 0);
  if (!examples.some(hasValue))
    throw new InputError('The examples hold no values. Fill in at least one, as the page shows it.');
  if (pages.length === 0)
    throw new InputError('There are no pages. Give the pages that the examples come from.');
  return examples.map(({ _url: url, ...rest }, index) => {
    const label = describeExample(index);
    if (!url && pages.length > 1)
      throw new InputError(`${label} has no _url. With several pages, each example must name its own.`);
    const page = url ? pages.find((own) => own.url === url) : pages[0];
    if (!page)
      throw new InputError(
        `${label}: its _url, ${url}, is not one of the pages. The first page is ${pages[0].url}.`,
      );
    const entries = Object.entries(rest).filter(([field, value]) => field !== '_text' && value !== undefined);
    return { label, page, fields: new Map(entries.map(([field, value]) => [field, valuesOf(value)])) };
  });
}

export function valuesIn({ fields }: GivenRecord): string[] {
  return [...fields.values()].flat();
}

function valuesOf(value: Value | undefined): string[] {
  return [value ?? []].flat().filter((item) => item.trim() !== '');
}
