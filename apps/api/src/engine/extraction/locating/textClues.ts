import { NO_NODE } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { shapeOf } from '../encoding/tokenClass.ts';
import { lineage, nodesIn } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isCell } from '../page/TableGrid.ts';
import { labelBefore, LONGEST_LABEL } from './labels.ts';
import type { Scope } from './Scope.ts';

/** How many ancestors' labels are clues. */
const SECTION_LEVELS = 3;
/** How many nodes after a label are candidates for its value. */
const LABEL_REACH = 40;
/** The text of an element with more nodes than this is not read for its form. */
const MAX_NODES_READ = 16;
/** Parts a route from the wording in a clue's value. */
export const BAR = ' | ';
export const NO_DIGITS = 'no digits';
export const NO_LETTERS = 'no letters';
export const NO_LONG_NUMBER = 'no long number';
/** A telephone number, an ISBN or the like. */
export const LONG_NUMBER = /(?:\d[ ()./-]{0,2}){9}\d/;

/** The wording just before the node, after the number of ancestors that begin where the node does. */
export function readLabel(scope: Scope, node: number): string[] {
  const label = labelBefore(scope, node);
  const wording = wordingOf(scope.page, label);
  if (!wording || scope.page.firstText(node) === NO_NODE) return [];
  let depth = 0;
  for (let above = scope.parent(node); above > label; above = scope.parent(above)) depth++;
  return [depth + BAR + wording];
}

/** The wording before, or at the start of, an ancestor, after the tags from there down. */
export function readSection(scope: Scope, node: number): string[] {
  const { page } = scope;
  const values: string[] = [];
  let route = page.document.name(node);
  let above = scope.parent(node);
  for (let level = 0; level < SECTION_LEVELS && above !== NO_NODE; level++) {
    const first = page.firstText(above);
    const opening = first < node ? wordingOf(page, first) : '';
    const before = wordingOf(page, labelBefore(scope, above));
    if (opening) values.push(`in ${route}${BAR}${opening}`);
    if (before) values.push(`after ${route}${BAR}${before}`);
    route = `${page.document.name(above)}>${route}`;
    above = scope.parent(above);
  }
  return values;
}

export function readFollower(scope: Scope, node: number): string[] {
  const { page, range } = scope;
  const after = page.document.after(node);
  const wording = after < range.to ? wordingOf(page, page.nearestText(after, range.to)) : '';
  return wording ? [page.document.name(node) + BAR + wording] : [];
}

/** The header of the table column that the node is in. */
export function readColumn(scope: Scope, node: number): string[] {
  const { page } = scope;
  const parent = scope.parent(node);
  if (!isCell(page.document, node)) {
    const step = `${page.document.name(node)}[${scope.rank(node)}]`;
    return parent === NO_NODE ? [] : scope.read('column', parent).map((value) => `${step}<${value}`);
  }
  const header = page.gridOf(page.document.parent(node))?.headerOf(node);
  const wording = header === undefined ? '' : wordingOf(page, header);
  return wording ? [`cell${BAR}${wording}`] : [];
}

/** The node's own first words: up to a colon, or else one. */
export function readOpening({ page }: Scope, node: number): string[] {
  const first = page.firstText(node);
  if (first === NO_NODE) return [];
  const start = page.text(first).slice(0, LONGEST_LABEL);
  const opening = /^[^:：\d]+[:：](?![:/])|^\p{L}+/u.exec(start)?.[0];
  return opening ? [page.document.name(node) + BAR + singular(opening)] : [];
}

/** The shape of the text, and roughly its length. */
export function readForm({ page }: Scope, node: number): string[] {
  const name = page.document.name(node);
  if (page.document.after(node) - node > MAX_NODES_READ) return [`${name} large`];
  const text = page.text(node);
  const form = [name + BAR + shapeOf(text), `${name} length ${Math.round(Math.log(text.length + 1))}`];
  if (text === '') return form;
  if (!/\d/.test(text)) form.push(NO_DIGITS);
  else if (!/\p{L}/u.test(text)) form.push(NO_LETTERS);
  return LONG_NUMBER.test(text.slice(0, 2 * LONGEST_LABEL)) ? form : [...form, NO_LONG_NUMBER];
}

/** The nodes that begin with the text after the label. A colon may stand between. */
export function seekLabel({ page }: Scope, value: string): number[] {
  const { size } = page.document;
  const next = (text: number): number => (text === NO_NODE ? text : page.nearestText(text + 1, size));
  return textsWith(page, value).flatMap((text) =>
    nodesIn({ from: text + 1, to: Math.max(next(text), next(next(text))) + 1 }, () => true),
  );
}

export function seekOpening({ page }: Scope, value: string): number[] {
  return textsWith(page, value).flatMap((text) => lineage(page.document, text).slice(0, SECTION_LEVELS + 2));
}

export function seekSection({ page }: Scope, value: string): number[] {
  const [tag] = /[^ >]+(?= \| )/.exec(value) ?? [];
  const { document } = page;
  return textsWith(page, value).flatMap((text) =>
    nodesIn(
      { from: text, to: Math.min(text + LABEL_REACH, document.size) },
      (node) => document.name(node) === tag,
    ),
  );
}

/** The texts that begin with a clue's wording. */
function textsWith(page: PageIndex, value: string): number[] {
  const wording = value.slice(value.indexOf(BAR) + BAR.length);
  const word = best(wording.match(/[A-Za-z]+/g) ?? wording.match(/\p{L}+/gu) ?? [], ({ length }) => length);
  const begins = (node: number): boolean =>
    generalised(page.text(node).slice(0, 2 * LONGEST_LABEL)).startsWith(wording);
  return page.nodesMentioning(word ?? '').filter((node) => page.document.isText(node) && begins(node));
}

function wordingOf(page: PageIndex, node: number): string {
  if (node === NO_NODE || page.document.after(node) - node > MAX_NODES_READ) return '';
  const text = page.text(node);
  return text.length > LONGEST_LABEL ? '' : generalised(text);
}

/** "Reviews (12)" and "Reviews (3)" are one label, but "ISBN-10" and "ISBN-13" are two. */
function generalised(text: string): string {
  return singular(text.replace(/\d(?<![\p{L}\d]\d|\p{L}-\d)\d*/gu, '9'));
}

/** Templates write "Author:" over one value and "Authors:" over two. */
export function singular(label: string): string {
  return label.replace(/s(?= ?[:：]|$)(?<=\p{L}{3}s)/u, '');
}
