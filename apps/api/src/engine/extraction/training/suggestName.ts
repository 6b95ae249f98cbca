import { HEADINGS, NO_NODE } from '../../html/index.ts';
import { shortened } from '../../shortened.ts';
import { commonest } from '../../statistics.ts';
import { BY, labelBefore, looksLikeLabel, opensPair } from '../locating/labels.ts';
import type { Scope } from '../locating/Scope.ts';
import { ariaHeaderOf, isAriaCell } from '../page/ariaHeaderOf.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isCell } from '../page/TableGrid.ts';
import { plainName } from './plainWords.ts';

const LONGEST_NAME = 40;
const LONGEST_HEADER = 100;
/** How far above a value a class still names it. */
const MARK_LEVELS = 3;
const BEFORE_AUTHOR = new RegExp(`(?:^| )${BY}$`, 'i');
const SUBJECT_ADDRESS = /\b(?:authors?|users?|u|members?|profiles?|category|categories)[/=](.+)/i;
export const TERM_ADDRESS = /[/?&_-](category|tag|author|brand|topic|genre)(?:_name)?[/=]./;
/** These measure the element, and not the thing that it tells of. */
const STYLING = /(?:normal|auto|full|fixed|min|max|line|text|icon)[-_](?:height|width|size|weight)/;
/** Words of class names that tell how a thing looks or where it sits, not what it is. */
const LAYOUT_WORDS = new Set(
  `col row cell left right top bottom center middle small big large bold wrap wrapper inner outer container content
  box block inline flex grid item text font clearfix clear first last odd even active hidden muted link btn value
  info body header footer main primary secondary gray grey red green blue white black rounded border shadow semibold
  medium uppercase truncate leading tracking justify items gap narrow wide align before after styled button`.split(
    /\s+/,
  ),
);

export interface Names {
  suggestedName: string | null;
  /** All the words of the class that it is named by, which people are not shown. */
  className?: string;
}

/** The name that the page gives most of these nodes: a table's header, a label, or a plain word in their markup. */
export function suggestName(nodes: { scope: Scope; node: number }[], attribute: string | null): Names {
  if (attribute !== null)
    return { suggestedName: attribute === 'href' ? 'link' : attribute === 'src' ? 'image' : attribute };
  const usual = (
    nameOf: (scope: Scope, node: number) => string | undefined,
    longest = LONGEST_NAME,
  ): string | undefined => {
    const name = commonest(
      nodes.map(({ scope, node }) => nameOf(scope, node)),
      0.6,
    );
    return name && name.length <= longest ? name : undefined;
  };
  const label = usual(xmlName) ?? usual(rowName) ?? usual(ownHeaderName, Infinity) ?? usual(labelName);
  if (label) return { suggestedName: shortened(label, LONGEST_HEADER) };
  const className = usual(markName);
  const marked = className?.startsWith('@') ? className.slice(1) : plainName(className ?? '');
  return { suggestedName: marked ?? usual(headerName) ?? usual(linkedName) ?? null, className };
}

/** Whether the page says what a node is: by a column's header, a label, microdata, or where a link leads. */
export function isLabelled(scope: Scope, node: number): boolean {
  const { page } = scope;
  if (looksLikeLabel(page, page.firstText(node)) || opensPair(page, page.firstText(node))) return false;
  const declares = (own: number): boolean =>
    page.marks(own).some((mark) => mark.startsWith('@')) ||
    /author|tag/.test(page.document.attribute(own, 'rel') ?? '') ||
    leadsToNamesake(page, own);
  const label = labelBefore(scope, node);
  return (
    (label !== NO_NODE && BEFORE_AUTHOR.test(page.text(label))) ||
    Boolean(headerName(scope, node) ?? labelName(scope, node)) ||
    [node, node + 1].filter((own) => own < page.document.after(node)).some(declares)
  );
}

/** Whether a link leads to the page of the person or the category that it names. */
function leadsToNamesake(page: PageIndex, node: number): boolean {
  const subject = SUBJECT_ADDRESS.exec(page.document.attribute(node, 'href') ?? '')?.[1].toLowerCase();
  const word = /[\p{L}\d]{3,}/u.exec(page.text(node))?.[0].toLowerCase();
  return word !== undefined && subject !== undefined && subject.includes(word);
}

/** A link to `/category/tools/` that says "Tools" is a category. */
function linkedName(scope: Scope, node: number): string | undefined {
  const { page } = scope;
  const link = [...ancestry(scope, node).slice(0, 2), ...page.document.children(node).slice(0, 1)].find(
    (own) => page.document.name(own) === 'a',
  );
  return link === undefined ? undefined : TERM_ADDRESS.exec(page.document.attribute(link, 'href') ?? '')?.[1];
}

function xmlName({ page: { document } }: Scope, node: number): string | undefined {
  return document.isXml ? document.name(document.isText(node) ? document.parent(node) : node) : undefined;
}

function cellAround(scope: Scope, node: number): number | undefined {
  const { document } = scope.page;
  return ancestry(scope, node).find((above) => isCell(document, above) || isAriaCell(document, above));
}

/** In a table within the record, such as a product's specification, the header says "Value" and the row says of what. */
function rowName(scope: Scope, node: number): string | undefined {
  const { page, range } = scope;
  const [cell, header] = [cellAround(scope, node), ownHeaderName(scope, node)];
  if (cell === undefined || header === undefined || !isCell(page.document, cell)) return undefined;
  const row = page.document.parent(cell);
  const [first, ...others] = page.document.children(row).filter((own) => isCell(page.document, own));
  const isInside = (page.gridOf(row)?.headerOf(cell) ?? NO_NODE) > range.from;
  const label = page.text(first).replace(/\s*[:：]$/, '');
  if (!isInside || first === cell || !/\p{L}/u.test(label)) return undefined;
  return others.length > 1 ? `${label} ${header}` : label;
}

/** A cell of several lines has several fields, and its header names only the first. */
function ownHeaderName(scope: Scope, node: number): string | undefined {
  const cell = cellAround(scope, node);
  return cell !== undefined && scope.page.firstText(cell) >= node ? headerName(scope, node) : undefined;
}

function headerName(scope: Scope, node: number): string | undefined {
  const { page } = scope;
  const cell = cellAround(scope, node);
  if (cell === undefined) return undefined;
  const headers = isCell(page.document, cell)
    ? (page.gridOf(page.document.parent(cell))?.headersOf(cell) ?? [])
    : [ariaHeaderOf(page.document, cell) ?? []].flat();
  // A header that is only an icon may have words for a screen reader.
  const names = headers.map((header) => page.text(header) || page.inSight('all').text(header));
  return [...new Set(names)].filter(Boolean).join(' ') || undefined;
}

function labelName(scope: Scope, node: number): string | undefined {
  const label = labelBefore(scope, node);
  return looksLikeLabel(scope.page, label) || opensPair(scope.page, label)
    ? scope.page.text(label).replace(/^(?:[\s,;|(]|\.\s)+|\s*[:：]$/g, '')
    : undefined;
}

function markName(scope: Scope, node: number): string | undefined {
  const { page } = scope;
  const onlyChild = page.document.children(node).length === 1 ? [node + 1] : [];
  const near = [...onlyChild, ...ancestry(scope, node).slice(0, MARK_LEVELS)];
  let nearest: string | undefined;
  for (const own of near.filter((above) => above === node || above !== scope.range.from)) {
    const marks = page.marks(own);
    const property = marks.find((mark) => mark.startsWith('@'));
    if (property) return /[-_]/.test(property) ? meaningOf(property) : property;
    if (HEADINGS.includes(page.document.name(own))) return 'title';
    const names = marks.map(meaningOf).filter(Boolean);
    const plain = names.find(plainName);
    if (plain) return plain;
    nearest ??= names.at(0);
  }
  return nearest;
}

/** `.product-card__oldPrice` means "old price". A word with no vowel is an abbreviation that only its author knows. */
function meaningOf(mark: string): string {
  const own = mark.slice(1).split('--')[0].split('__').at(-1) ?? '';
  const words = own.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  if (/\d|\b(xs|sm|md|lg|xl|font|justify|items|self|align|flex|list-style)\b/.test(own)) return '';
  if (STYLING.test(own)) return '';
  return words
    .filter((word) => word.length > 2 && /[aeiouy]/.test(word) && !LAYOUT_WORDS.has(word))
    .slice(-2)
    .join(' ');
}

function ancestry(scope: Scope, node: number): number[] {
  const nodes: number[] = [];
  for (let above = node; above !== NO_NODE; above = scope.parent(above)) nodes.push(above);
  return nodes;
}
