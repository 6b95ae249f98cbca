import { HEADINGS, ROOT } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { encodeText } from '../encoding/encodeText.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { lineage } from '../page/NodeRange.ts';
import { scriptPaths } from '../page/scriptData.ts';
import { structuredData } from '../page/structuredData.ts';
import type { Cut } from '../locating/Cut.ts';
import type { Place } from '../rules/Place.ts';
import type { Context, Labelled } from './Context.ts';
import { holdersOf } from './holdersOf.ts';
import { learnCut } from './learnCut.ts';
import { learnNodePlace } from './learnNodePlace.ts';
import { isSameValue, TextSearch } from './TextSearch.ts';

const WHOLE_TEXT: Cut = { encoding: null, start: null, end: null, separators: null };
/** How far above a heading's text its element may be. */
const HEADING_LEVELS = 3;
/** A value such as "true" may be all over a script. */
const MAX_SCRIPT_PLACES = 30;

/** The places that could give a value of `seed`, each trained on all the examples that it can explain. */
export function proposePlaces(seed: Labelled, labelled: Labelled[], others: Context[]): Place[] {
  const { record, scope, values, missing } = seed;
  if (record.source === 'part') return [textPlace(labelled, others)];
  const [value] = missing;
  const isList = labelled.some((own) => own.values.length > 1);
  const holders = holdersOf(scope, value, value === values[0] ? seed.at : undefined);
  const guesses = holders.flatMap((holder) => {
    const counts = isList || oftenRepeats(record, holder.node) ? [false, true] : [false];
    return counts.map((many) => ({ ...holder, seed, many }));
  });
  return [
    ...guesses.map((guess) => learnNodePlace(guess, labelled, others)),
    ...dataPlaces(record, value),
    ...(holders.length === 0 ? [...headingPlaces(record, value), ...scriptPlaces(record, value)] : []),
  ];
}

/** The place of a value in records that are lines of text. Where runs of spaces set it apart, it is a column of them. */
function textPlace(labelled: Labelled[], others: Context[]): Place {
  const texts = labelled.map(({ record, missing }) => ({ text: record.text, values: missing }));
  const isColumn = texts.every(
    ({ text, values }) =>
      values.length === 1 &&
      encodeText(text, 'paragraph').some((token) => isSameValue(token.text, values[0])),
  );
  const cut = learnCut(
    texts,
    others.map(({ record }) => record.text),
    isColumn ? 'paragraph' : null,
  );
  return { kind: 'text', cut: cut ?? WHOLE_TEXT };
}

/** Where the examples have one link, item or paragraph, other records may well have several. */
function oftenRepeats({ page: { document }, range }: Excerpt, node: number): boolean {
  const name = document.name(node);
  return name === 'a' || name === 'li' || (name === 'p' && document.parent(node) < range.from);
}

function dataPlaces({ page }: Excerpt, value: string): Place[] {
  return [...structuredData(page)]
    .filter(([, excerpts]) => excerpts.some(({ text }) => isSameValue(text, value)))
    .map(([path]) => ({ kind: 'data', path }));
}

export function scriptPlaces(record: Excerpt, value: string): Place[] {
  const isPage = record.range.from <= ROOT + 1;
  const paths = scriptPaths(record, (text) => isSameValue(text, value), isPage);
  return paths.slice(0, MAX_SCRIPT_PLACES).map((path) => ({ kind: 'script', ...path }));
}

function headingPlaces({ page, range }: Excerpt, value: string): Place[] {
  const before = TextSearch.of(page)
    .occurrences(value)
    .findLast(({ to }) => to <= range.from);
  const above = before ? lineage(page.document, before.from).slice(1, 1 + HEADING_LEVELS) : [];
  const wrappers = above.filter((node) => isSameValue(page.text(node), value));
  const heading = best(
    wrappers,
    (node) => Number(HEADINGS.includes(page.document.name(node))) + page.marks(node).length,
  );
  return heading === undefined ? [] : [{ kind: 'heading', element: page.kind(heading) }];
}
