import { NO_NODE } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { shapeOf } from '../encoding/tokenClass.ts';
import { lineage, nodesIn } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { isCell } from '../page/TableGrid.ts';
import type { ClueTest } from './clueKinds.ts';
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

const LACKS = new Map<string, (text: string) => boolean>([
  [NO_DIGITS, (text) => !/\d/.test(text)],
  [NO_LETTERS, (text) => /\d/.test(text) && !/\p{L}/u.test(text)],
  [NO_LONG_NUMBER, (text) => !LONG_NUMBER.test(text.slice(0, 2 * LONGEST_LABEL))],
]);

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

/** The shape of the text, roughly its length, and what it lacks. */
export function readForm({ page }: Scope, node: number): string[] {
  if (isLarge(page, node)) return [`${page.document.name(node)} large`];
  const text = page.text(node);
  const lacks = [...LACKS].filter(([, isLacking]) => text !== '' && isLacking(text));
  return [shapeClue(page, node), lengthClue(page, node), ...lacks.map(([value]) => value)];
}

export function formTest(value: string): ClueTest {
  const isLacking = LACKS.get(value);
  if (isLacking)
    return ({ page }, node) => !isLarge(page, node) && page.text(node) !== '' && isLacking(page.text(node));
  const clueOf = value.includes(BAR) ? shapeClue : lengthClue;
  return (scope, node) =>
    (isLarge(scope.page, node) ? readForm(scope, node)[0] : clueOf(scope.page, node)) === value;
}

function shapeClue(page: PageIndex, node: number): string {
  return page.document.name(node) + BAR + shapeOf(page.text(node));
}

function lengthClue(page: PageIndex, node: number): string {
  return `${page.document.name(node)} length ${Math.round(Math.log(page.text(node).length + 1))}`;
}

function isLarge({ document }: PageIndex, node: number): boolean {
  return document.after(node) - node > MAX_NODES_READ;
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
  if (node === NO_NODE || isLarge(page, node)) return '';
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
