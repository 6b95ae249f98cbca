// What speaks for a list's column being its title, its link and so on. The weights are in `roleWeights.ts`.

import type { Clue } from '../../reading/model/Clue.ts';
import { mean } from '../../statistics.ts';
import { datesIn, pricesIn, tokenClass } from '../encoding/tokenClass.ts';
import { nodesIn, textNodes } from '../page/NodeRange.ts';
import type { Candidate, Sighting } from './Candidate.ts';

/** The columns that have a role already, by role. `words` is the only one with words of its own in each record, if one is. */
export type Chosen = Partial<Record<string, Candidate>>;
export type ColumnClue = Clue<Candidate, Chosen>;

export const TITLE_NAMES = /title|headline|name|heading|subject/i;
const OTHER_NAMES =
  /brand|vendor|author|user|company|employer|categor|sub-?title|badge|eyebrow|kicker|date|location|price/i;

export function isTitleLabel(label: string): boolean {
  return (
    /^(?:\p{L}+ )?(?:title|name|titel|titre|nom|nombre|título|название|名称|名前)$/iu.test(label) &&
    !OTHER_NAMES.test(label)
  );
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The share of a value's words that the best of some attributes in its record has. */
function sharedWith({ text, record: { page, range } }: Sighting, attributes: string[]): number {
  const words = wordsOf(text);
  const others = nodesIn(range, (node) => /^(a|img)$/.test(page.document.name(node))).flatMap((node) =>
    attributes.map((name) => new Set(wordsOf(page.document.attribute(node, name) ?? ''))),
  );
  return Math.max(
    0,
    ...others
      .slice(0, 40)
      .map((own) => words.filter((word) => own.has(word)).length / Math.max(words.length, own.size / 2, 1)),
  );
}

function textsBefore({ value: { page, range }, record }: Sighting): number {
  return textNodes(page.document, { from: record.range.from, to: range.from }).length;
}

export const TITLE_CLUES: ColumnClue[] = [
  // A list of posts in a forum, or of figures, has no titles.
  { name: 'any', expected: -6.5, measure: () => 1 },
  // Every thing has a title, and it tells the thing from the others.
  { name: 'fill', expected: 4, measure: ({ fill }) => fill },
  { name: 'variety', expected: 3, measure: ({ variety }) => variety },
  // It is set as a heading, and leads to the thing's own page.
  { name: 'heading', expected: 3, measure: (column) => column.shareIn(/^h\d$/) },
  { name: 'link', expected: 1.5, measure: (column) => column.shareIn(/^a$/) },
  // Programmers name an element for what it holds, and a page may label it.
  { name: 'named', expected: 2, measure: ({ names }) => TITLE_NAMES.test(names) },
  { name: 'namedOther', expected: -2.5, measure: ({ names }) => OTHER_NAMES.test(names) },
  {
    name: 'labelled',
    expected: 3,
    measure: ({ label }) => isTitleLabel(label),
  },
  {
    name: 'labelledOther',
    expected: -3,
    measure: ({ label }) => label !== '' && (!TITLE_NAMES.test(label) || OTHER_NAMES.test(label)),
  },
  // The thing's picture is described by it, and its address is made of it.
  {
    name: 'inAlt',
    expected: 2,
    measure: ({ sightings }) => mean(sightings.map((own) => sharedWith(own, ['alt', 'title', 'aria-label']))),
  },
  {
    name: 'inAddress',
    expected: 2,
    measure: ({ sightings }) => mean(sightings.map((own) => sharedWith(own, ['href']))),
  },
  // It is a few words, and no figure.
  {
    name: 'figure',
    expected: -5,
    measure: (column) => column.share(({ text }) => tokenClass(text) !== 'text' || !/\p{L}/u.test(text)),
  },
  { name: 'long', expected: -4, measure: ({ length }) => Math.min(1, Math.max(0, length - 90) / 90) },
  {
    name: 'sentence',
    expected: -3,
    measure: (column) => column.share(({ text }) => /\p{Ll}{2}\.$/u.test(text)),
  },
  // Where a record has only one column of words that differ, that is what it is called.
  { name: 'onlyWords', expected: 2, measure: (column, { words }) => words === column },
  // It comes first.
  {
    name: 'late',
    expected: -2,
    measure: ({ sightings }) => mean(sightings.map((own) => Math.min(1, textsBefore(own) / 4))),
  },
  // It is a whole text: not a piece that punctuation cut off, nor a block with other fields in it.
  { name: 'piece', expected: -1.5, measure: ({ slot }) => slot.places[0]?.kind === 'text' },
  {
    name: 'compound',
    expected: -1.5,
    measure: (column) =>
      column.hasTaggedParts ||
      column.share(({ value: { page, range } }) => textNodes(page.document, range).length > 2),
  },
  {
    name: 'partOfHeading',
    expected: -2,
    measure: (column) =>
      column.share(({ value: { page }, holders, text }) =>
        holders.some(
          (node) => /^h\d$/.test(page.document.name(node)) && page.text(node).length > text.length + 8,
        ),
      ),
  },
  {
    name: 'withFigures',
    expected: -1.5,
    measure: (column) =>
      column.share(({ text }) => pricesIn(text).length + datesIn(text).length > 0 || /\d:\d\d/.test(text)),
  },
  // What an attribute says is mostly about something else, unless it makes a title whole.
  {
    name: 'unwritten',
    expected: -3,
    measure: ({ attribute, slot }) => attribute !== null && slot.places.length === 1,
  },
];

function holdsTitle(column: Candidate, { title }: Chosen): number {
  return mean(
    column.values.map(([link], row) => {
      const [text] = title?.values[row] ?? [];
      if (!link || !text) return 0;
      const { document } = link.page;
      const isInside = link.range.from >= text.range.from && link.range.from < text.range.to;
      return Number(isInside || document.contains(link.range.from, text.range.from));
    }),
  );
}

export const LINK_CLUES: ColumnClue[] = [
  // Nearly every thing has it, and no two share it.
  { name: 'any', expected: -5, measure: () => 1 },
  { name: 'fill', expected: 3, measure: ({ fill }) => fill },
  { name: 'variety', expected: 4, measure: ({ variety }) => variety },
  // The title or the picture is what a visitor clicks.
  { name: 'onTitle', expected: 4, measure: holdsTitle },
  {
    name: 'onPicture',
    expected: 1,
    measure: (column) =>
      column.share(({ value: { page, range } }) => page.document.elements('img', range.from).length),
  },
  // A link to a person, a part of this page or a mailbox is about something else.
  {
    name: 'elsewhere',
    expected: -3,
    measure: (column) =>
      column.share(
        ({ text, value }) => !/^(https?|file):/.test(text) || text.startsWith(`${value.page.url}#`),
      ),
  },
  { name: 'namedOther', expected: -2, measure: ({ names }) => OTHER_NAMES.test(names) },
];

export const IMAGE_CLUES: ColumnClue[] = [
  // Most things have one of their own, which icons and stars are not.
  { name: 'any', expected: -3.5, measure: () => 1 },
  { name: 'fill', expected: 2, measure: ({ fill }) => fill },
  { name: 'variety', expected: 4, measure: ({ variety }) => variety },
  {
    name: 'small',
    expected: -2,
    measure: ({ names }) => /icon|swatch|badge|flag|star|rating|hover|second/i.test(names),
  },
  {
    name: 'late',
    expected: -0.5,
    measure: ({ sightings }) => mean(sightings.map((own) => Math.min(1, textsBefore(own) / 4))),
  },
];

export const DESCRIPTION_CLUES: ColumnClue[] = [
  // It is a sentence or more about a thing that has a title.
  { name: 'any', expected: -6, measure: () => 1 },
  { name: 'titled', expected: 1, measure: (_, { title }) => title !== undefined },
  { name: 'long', expected: 6, measure: ({ length }) => Math.min(1, length / 110) },
  { name: 'variety', expected: 1, measure: ({ variety }) => variety },
  {
    name: 'named',
    expected: 3.5,
    measure: ({ names, label }) => /desc|summary|excerpt|teaser|abstract|snippet/i.test(names + label),
  },
  { name: 'labelledOther', expected: -6, measure: ({ label }) => label !== '' && !/desc/i.test(label) },
  { name: 'compound', expected: -6, measure: ({ hasTaggedParts }) => hasTaggedParts },
  {
    name: 'namedOther',
    expected: -4,
    measure: ({ slot }) => /post|comment|message|answer|quote|review/.test(slot.suggestedName ?? ''),
  },
  { name: 'piece', expected: -1, measure: ({ slot }) => slot.places[0]?.kind === 'text' },
  { name: 'unwritten', expected: -4, measure: ({ attribute }) => attribute !== null },
];
