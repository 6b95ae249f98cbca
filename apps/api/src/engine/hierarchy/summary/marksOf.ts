import { decodeText, type Document } from '../../html/index.ts';
import { MARK } from './PageSummary.ts';

/** The last text of a link: a page number, or an arrow at its end. */
const ONWARD_TEXT = /^(?:[2-9]|[1-9]\d{1,4})$|(?:[»›→]|&(?:raquo|rsaquo|rarr);)\s*$/;
/** A fragment that names a place within a page, and no route or state. */
const ANCHOR = /#(?![!/].|:~:page=)/;
const NEXT = /\bnext\b/i;
/** A whole `rel`, since blogs give their categories `category tag`. */
const LABEL = /^(?:author|tag)$/;
const OPENING_SEPARATOR = /^\s*(?:[>»›→/▸❯]|::|->|>>)(?:\s|$)/;
const LONE_SEPARATOR = new RegExp(`${OPENING_SEPARATOR.source}$`);
/** Room for the longest separator written as entities, with a space on each side. */
const SEPARATOR_CHARACTERS = 24;

/** The marks that a link's own markup and the text beside it give. */
export function marksOf(document: Document, link: number): number {
  return (
    (ANCHOR.test(document.attribute(link, 'href') ?? '') ? MARK.fragment : 0) |
    (leadsOnward(document, link) ? MARK.onward : 0) |
    (document.attribute(link, 'hreflang') ? MARK.translation : 0) |
    (isStep(document, link) ? MARK.step : 0) |
    (isLabel(document, link) ? MARK.label : 0)
  );
}

function leadsOnward(document: Document, link: number): boolean {
  const last = document.after(link) - 1;
  return (
    (document.isText(last) && ONWARD_TEXT.test(document.rawContent(last))) ||
    NEXT.test(document.attribute(link, 'rel') ?? document.attribute(link, 'class') ?? '') ||
    NEXT.test(document.attribute(document.parent(link), 'class') ?? '')
  );
}

function isLabel(document: Document, link: number): boolean {
  return (
    LABEL.test(document.attribute(link, 'rel') ?? '') || document.name(document.parent(link)) === 'address'
  );
}

function isStep(document: Document, link: number): boolean {
  let next = document.after(link);
  // The separator may have an element of its own.
  if (next < document.size && !document.isText(next) && document.name(next) !== 'a') next++;
  return isSeparator(document, next, OPENING_SEPARATOR) || isSeparator(document, link - 1, LONE_SEPARATOR);
}

function isSeparator(document: Document, node: number, shape: RegExp): boolean {
  if (node >= document.size || !document.isText(node)) return false;
  return shape.test(decodeText(document.rawContent(node).slice(0, SEPARATOR_CHARACTERS)));
}
