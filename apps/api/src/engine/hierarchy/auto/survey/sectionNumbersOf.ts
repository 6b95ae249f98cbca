import type { PageSummary } from '../../summary/PageSummary.ts';

/** As in "3.2 Lists", "Chapter 3. Data" and "A.1. Terms". */
const SECTION_NUMBER = /^(?:\p{L}+\s+)?((?:\d{1,3}|[A-Z])(?:\.\d{1,3})*)\.?\s/u;
/** Where fewer pages have a number with a dot, those are versions and weights, not sections. */
const MIN_NUMBERED_SHARE = 0.1;

/** By page: its number, on a site whose sections are numbered. */
export function sectionNumbersOf(pages: PageSummary[]): (string | undefined)[] {
  const numberIn = (name: string | null): string | undefined => SECTION_NUMBER.exec(name ?? '')?.[1];
  const numbers = pages.map(({ title, heading }) => numberIn(title) ?? numberIn(heading));
  // Releases 3.2 and 3.2.1 are told from sections by there being no chapter 3.
  const present = new Set(numbers);
  const sections = numbers.map((number) => (present.has(number?.split('.')[0]) ? number : undefined));
  const dotted = sections.filter((section) => section?.includes('.'));
  return dotted.length >= MIN_NUMBERED_SHARE * pages.length ? sections : [];
}
