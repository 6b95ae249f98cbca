// Any page can be cut into columns. These tell whether what a rule gives is a table that someone would want.

import { valueOf } from '../extraction/page/Excerpt.ts';
import { share, sum } from '../statistics.ts';
import { isLabelled, isMainHeading } from './columns/whereabouts.ts';
import { WELL_FILLED, type Trial, type TriedColumn } from './sample/Trial.ts';

const HALF_FILLED = 0.5;
/** A list of fewer rows than this is a dataset only for the pages that it leads to. */
const MIN_ROWS = 5;
/** A list needs so many of: a short value, another, a link, a summary, and a value that is typed or labelled. */
const MIN_SIGNS = 3;
/** The sections of an article repeat too, but each in its own way, and most of their text lies in sparse columns. */
const MIN_REGULARITY = 0.6;
/** Unless there are no more of those than this, such as a summary that half of the items have. */
const FEW_SPARSE = 3;
/** So many labelled or typed values make a page a record, or one price or date under a heading of its own. */
const MIN_FIELDS = 2;
/** A page that is mostly a list needs more of them, or this many short values of any kind. */
const MANY_FIELDS = 3;
const MANY_FACTS = 8;

export function wellFilled({ columns }: Trial): TriedColumn[] {
  return columns.filter(({ fill }) => fill >= WELL_FILLED);
}

/** Whether a list's items are built alike, and have more than one thing in them. */
export function isRegular(trial: Trial): boolean {
  const lengthOf = (columns: TriedColumn[]): number =>
    sum(
      columns.flatMap(({ kind, texts }) =>
        kind === 'link' || kind === 'image' ? [] : texts.join('').length,
      ),
    );
  const usual = wellFilled(trial);
  const hasFewSparse = trial.columns.length - usual.length <= FEW_SPARSE;
  return usual.length >= 2 && (hasFewSparse || lengthOf(usual) >= MIN_REGULARITY * lengthOf(trial.columns));
}

/** Whether a list is a dataset without the pages that it leads to. A table of contents is not one. */
export function standsAlone(trial: Trial): boolean {
  if (areSections(trial)) return false;
  const kinds = new Set(wellFilled(trial).map(({ kind }) => kind));
  const signs = [kinds.has('link') || kinds.has('image'), kinds.has('prose'), fieldsOf(trial).length > 0];
  return (
    trial.records.length >= MIN_ROWS && factsOf(trial).length + signs.filter(Boolean).length >= MIN_SIGNS
  );
}

/** Whether pages describe things, as a manual's chapters do not. */
export function describesThings(trial: Trial): boolean {
  if (isOfKnownKind(trial)) return true;
  const hasHeading = wellFilled(trial).some(
    ({ slot, values }) => slot.name === 'title' || share(values, isMainHeading) > 0.5,
  );
  // Two spellings of one text, as in a page's translations, are no field.
  const varied = fieldsOf(trial).filter(({ texts }) => new Set(texts).size > 2);
  return varied.length >= MIN_FIELDS || (hasHeading && hasPriceOrDate(trial));
}

/** A manual's chapters read as articles too, but have no date or author of their own. */
function isOfKnownKind({ rule: { kind = 'other' }, columns }: Trial): boolean {
  const isSigned = columns.some(({ slot, texts }) => slot.role === 'published' && new Set(texts).size > 2);
  return kind !== 'other' && (kind !== 'article' || isSigned);
}

/** Whether pages that a list leads to have more than a heading. In a directory, most of what they have is optional. */
export function addsToAList(trial: Trial): boolean {
  const common = trial.columns.filter(({ fill, kind }) => fill >= HALF_FILLED && kind !== 'prose');
  return (
    wellFilled(trial).length >= 2 ||
    (common.length > MANY_FIELDS && common.some(({ kind }) => kind === 'link'))
  );
}

/** Whether pages describe things although they are mostly a list, such as of reviews. */
export function saysMuchOfOneThing(trial: Trial): boolean {
  return (
    isOfKnownKind(trial) ||
    fieldsOf(trial).length >= MANY_FIELDS ||
    (describesThings(trial) && factsOf(trial).length >= MANY_FACTS)
  );
}

export function hasPriceOrDate(trial: Trial): boolean {
  return factsOf(trial).some(({ slot }) => slot.suggestedType === 'money' || slot.suggestedType === 'date');
}

/** The parts of a document each link to themselves. So do a forum's posts, but they have dates. */
function areSections(trial: Trial): boolean {
  const linksToItself = ({ kind, values }: TriedColumn): boolean =>
    kind === 'link' &&
    share(values, ({ text, page }) => text.startsWith(`${page.url}#`) && !text.endsWith('#')) > 0.5;
  const links = wellFilled(trial).filter(({ kind }) => kind === 'link' || kind === 'image');
  return links.length > 0 && links.every(linksToItself) && !hasPriceOrDate(trial);
}

/** The short values that most records have, and that differ between them. */
function factsOf(trial: Trial): TriedColumn[] {
  return wellFilled(trial).filter(
    ({ kind, values, slot }) =>
      kind === 'fact' && new Set(values.map(valueOf)).size > 1 && !slot.name?.startsWith('subtitle'),
  );
}

/** The facts of which it is known what they are. */
export function fieldsOf(trial: Trial): TriedColumn[] {
  return factsOf(trial).filter(
    (column) =>
      (column.slot.role !== undefined && column.slot.role !== 'title') ||
      column.slot.suggestedType !== 'text' ||
      isLabelled(column) ||
      isDeclared(column),
  );
}

/** By JSON-LD or microdata. */
function isDeclared({ slot, values: [{ page, range }] }: TriedColumn): boolean {
  return (
    slot.places.some(({ kind }) => kind === 'data') ||
    page.marks(range.from).some((mark) => mark.startsWith('@'))
  );
}
