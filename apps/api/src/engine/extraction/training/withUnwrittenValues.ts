// Values that a page does not write out: they stand in an attribute, a background, or text for a screen reader.

import { addTo } from '../../collections.ts';
import { imageAddressOf, type Document } from '../../html/index.ts';
import { share, spread } from '../../statistics.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { describeValues } from '../locating/describe.ts';
import { Scope } from '../locating/Scope.ts';
import { valueOf, type Excerpt } from '../page/Excerpt.ts';
import { excerptAt } from '../rules/readSlots.ts';
import type { Draft } from './newSlot.ts';
import { suggestName } from './suggestName.ts';

interface Holder {
  row: number;
  node: number;
  /** Null for text that only a screen reader gets. */
  attribute: string | null;
}

/** Of two on one element, the first is taken. */
const ATTRIBUTES = ['datetime', 'content', 'aria-label', 'title', 'alt'];
const CONTROLS = /^(button|input|select|textarea|form|iframe|nav|label)$/;
/** So many of the records must have it. */
const MIN_FILL = 0.25;
const NAMES_COMPARED = 5;
const ELLIPSIS = /\s*(?:\.{2,3}|…)$/;
const RATING =
  /\d ?(?:\/|out of|of|von|sur|su|de|van|av|z|из) ?(?:5|10)\b|\d ?(?:stars?|sterne?n?|étoiles?|estrellas?|stelle)\b/i;

/** Adds a column for each such value that the records' text lacks. One that the text cuts short takes that text's place. */
export function withUnwrittenValues(drafts: Draft[], records: Excerpt[]): Draft[] {
  if (records.some(({ source, page }) => source !== 'nodes' || page.document.isXml)) return drafts;
  const all = [...drafts];
  for (const holders of holdersByKind(records)) {
    const rows = new Set(holders.map(({ row }) => row));
    const isUsual = rows.size === holders.length && rows.size >= MIN_FILL * records.length;
    const draft = isUsual ? draftOf(holders, records) : undefined;
    if (!draft) continue;
    const index = all.findIndex((other) => completes(draft, other));
    if (index < 0) all.push(draft);
    else all[index] = inPlaceOf(draft, all[index]);
  }
  return all;
}

function holdersByKind(records: Excerpt[]): Iterable<Holder[]> {
  const groups = new Map<string, Holder[]>();
  records.forEach(({ page, range }, row) => {
    const { document } = page;
    for (let node = range.from; node < range.to; node++) {
      if (document.isText(node)) continue;
      const attribute = CONTROLS.test(document.name(node)) ? undefined : carrierOf(document, node);
      const kind = (): string => `${page.kind(document.parent(node))} ${page.kind(node)} ${attribute}`;
      if (attribute !== undefined) addTo(groups, kind(), { row, node, attribute });
      if (!document.isShown(node) || /^(button|head)$/.test(document.name(node)))
        node = document.after(node) - 1;
    }
  });
  return groups.values();
}

/** The attribute in which an element carries a value, or null if it is text for a screen reader. */
function carrierOf(document: Document, node: number): string | null | undefined {
  if (!document.isShown(node)) {
    const isAlone = document.looks(node, 'spoken') && document.text(document.parent(node)) === '';
    return isAlone && document.name(document.parent(node)) !== 'a' ? null : undefined;
  }
  if (document.contentStart(node) - document.start(node) <= document.name(node).length + 2) return undefined;
  const hasBackground =
    !/^(img|source|script|video)$/.test(document.name(node)) && imageAddressOf(document, node);
  return hasBackground ? 'src' : ATTRIBUTES.find((name) => document.attribute(node, name)?.trim());
}

function draftOf(holders: Holder[], records: Excerpt[]): Draft | undefined {
  const [{ attribute }] = holders;
  const sight = attribute === null ? 'all' : undefined;
  const lessons = records.map(({ page, range }, row) => ({
    scope: new Scope(sight ? page.inSight(sight) : page, range),
    nodes: holders.flatMap((holder) => (holder.row === row ? holder.node : [])),
  }));
  const values = lessons.map(({ scope, nodes }) =>
    nodes.map((node) => excerptAt({ attribute, until: null }, node, scope)),
  );
  const texts = values.flat().map(valueOf);
  const isRating = attribute !== 'src' && share(texts, (text) => RATING.test(text)) > 0.5;
  const varies = new Set(texts).size > 1 || isRating;
  const adding = holders.filter(({ row, node }, index) =>
    addsTo(records[row], node, attribute, texts[index]),
  );
  // Only the longer titles are cut short.
  const isCut = adding.some(({ row, node }) => ELLIPSIS.test(records[row].page.text(node)));
  if (!varies || !(isCut || adding.length > holders.length / 2)) return undefined;

  const named = spread(holders, NAMES_COMPARED).map(({ row, node }) => ({ scope: lessons[row].scope, node }));
  const areDates = attribute === 'datetime' || share(texts, (text) => tokenClass(text) === 'date') > 0.5;
  const ownName = attribute === 'src' ? 'image' : isRating ? 'rating' : areDates ? 'date' : undefined;
  return {
    places: [
      { kind: 'node', locator: describeValues(lessons, false, null), until: null, attribute, cut: null },
    ],
    multiple: false,
    values,
    sight,
    suggestedName:
      ownName ?? (attribute === 'alt' ? 'image text' : (suggestName(named, null).suggestedName ?? 'label')),
    isLabelled: isRating,
  };
}

/** Whether an element's value says something that its record's text does not. */
function addsTo({ page, text }: Excerpt, node: number, attribute: string | null, value: string): boolean {
  const own = page.text(node);
  if (attribute === 'src') return true;
  if (attribute === 'datetime' || tokenClass(value) === 'date') return tokenClass(own) !== 'date';
  if (isCutFrom(own, value)) return true;
  if (RATING.test(value)) return !RATING.test(own);
  // A tooltip on words is a hint about them, and a link's label says where it leads.
  if (attribute !== 'content' && (/[\p{L}\d]/u.test(own) || page.document.name(node) === 'a')) return false;
  const words = value.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const written = new Set(text.toLowerCase().match(/[\p{L}\d]+/gu));
  return share(words, (word) => !written.has(word)) > 0.7;
}

function isCutFrom(text: string, whole: string): boolean {
  const stem = text.replace(ELLIPSIS, '');
  return stem !== text && stem !== '' && whole.length > stem.length && whole.startsWith(stem);
}

function completes(draft: Draft, other: Draft): boolean {
  return other.values.some(
    ([cut], row) => cut && draft.values[row].some((whole) => isCutFrom(valueOf(cut), valueOf(whole))),
  );
}

function inPlaceOf(draft: Draft, cut: Draft): Draft {
  return {
    ...draft,
    places: [...draft.places, ...cut.places],
    values: draft.values.map((own, row) => (own.length > 0 ? own : cut.values[row])),
    suggestedName: cut.suggestedName ?? 'title',
  };
}
