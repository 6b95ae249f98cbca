import { addTo, cached, distinct, groupBy } from '../../collections.ts';
import { NO_NODE, ROOT, type Document } from '../../html/index.ts';
import { best } from '../../statistics.ts';
import { textData } from '../encoding/primitiveDistance.ts';
import { openingLabel } from '../locating/labels.ts';
import { rangeOf, type NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import { minePatterns } from './minePatterns.ts';

/** Nodes that may each begin a record. */
export interface Proposal {
  starts: number[];
  /** A record runs on over the siblings after its start. */
  isRun: boolean;
}

const NEVER_RECORDS = new Set(['head', 'select', 'svg', 'template', 'datalist']);
/** How many of a node's first children tell it from its siblings. */
const CHILDREN_COMPARED = 4;
const SETTING_BLOCKS = 3;

/** Proposals from both sources: repeats in the token string of `mined`, and repeats among elements. */
export function proposeLists(page: PageIndex, mined: NodeRange, count?: number): Proposal[] {
  const { document } = page;
  const settingOf = settingsOf(page);
  const repeats = patternStarts(page, mined, count).flatMap((starts) =>
    groupBy(starts, (start) => settingOf(document.parent(start))),
  );
  const proposals = [...relatives(page, settingOf), ...repeats].flatMap((starts) => {
    if (starts.length < 2 || document.isOpaque(starts[0])) return [];
    const follows = (start: number, index: number): boolean =>
      ![NO_NODE, starts[index + 1]].includes(page.nextSibling(start));
    const areSiblings = starts.some(
      (start, index) => index > 0 && document.parent(start) === document.parent(starts[index - 1]),
    );
    const runs =
      areSiblings && starts.filter(follows).length >= starts.length / 2 ? [{ starts, isRun: true }] : [];
    return [{ starts, isRun: false }, ...runs];
  });
  return distinct(
    proposals,
    ({ starts, isRun }) => `${starts[0]} ${starts[1]} ${starts.at(-1)} ${starts.length} ${isRun}`,
  );
}

/**
 * For each element, a number that it shares with those of its kind whose nearest ancestors are alike too. Records that no
 * class vouches for must have one setting, or a list would run on into the sidebar. Elements with ids must begin alike.
 */
function settingsOf(page: PageIndex): (node: number) => number {
  const { document } = page;
  const ids = new Map<string, number>();
  const known = new Map<number, number>();
  const stepOf = (node: number): string =>
    page.marks(node).at(0)?.startsWith('#')
      ? `${page.kind(node)} ${document.name(node + 1)}`
      : page.kind(node);
  return (node) =>
    cached(known, node, () => {
      let steps = '';
      for (let own = node, blocks = 0; own > ROOT && blocks < SETTING_BLOCKS; own = document.parent(own)) {
        steps += `<${stepOf(own)}`;
        if (document.isBlock(own)) blocks++;
      }
      return cached(ids, steps, () => ids.size);
    });
}

/** Groups of siblings that are alike, and of cousins: a grid's cells in its rows, a list's items under its headings. */
function relatives(page: PageIndex, settingOf: (node: number) => number): number[][] {
  const { document } = page;
  const groups: number[][] = [];
  const cousins = new Map<string, number[]>();
  const namesakes = new Map<string, number[]>();
  const pathIds = new Map<string, number>();
  const paths = new Int32Array(document.size);
  for (let node = ROOT; node < document.size; node++) {
    if (document.isText(node)) continue;
    if (holdsNoRecord(document, node)) {
      node = document.after(node) - 1;
      continue;
    }
    if (document.after(node) > node + 2) for (const group of likeSiblings(page, node)) groups.push(group);
    if (node === ROOT) continue;
    const parent = document.parent(node);
    const path = (paths[node] = cached(
      pathIds,
      `${paths[parent]} ${document.name(node)}`,
      () => pathIds.size + 1,
    ));
    if (document.after(node) === node + 1) continue;
    for (const mark of page.marks(node)) addTo(cousins, `${path} ${mark}`, node);
    addTo(cousins, `${path} in ${settingOf(parent)}`, node);
    if (page.kind(node) !== document.name(node)) addTo(namesakes, page.kind(node), node);
  }
  return [...groups, ...cousins.values(), ...[...namesakes.values()].filter((own) => isThread(page, own))];
}

function holdsNoRecord(document: Document, node: number): boolean {
  return !document.isXml && (NEVER_RECORDS.has(document.name(node)) || !document.isShown(node));
}

/** Whether like elements answer each other, as comments do: one lies inside another, or inside its parent, further down. */
function isThread({ document }: PageIndex, nodes: number[]): boolean {
  return nodes.slice(1).some((node, index) => {
    const parent = document.parent(nodes[index]);
    return document.contains(parent, node) && document.parent(node) !== parent;
  });
}

function likeSiblings(page: PageIndex, parent: number): number[][] {
  const { document } = page;
  const children = document.children(parent).filter((child) => document.isShown(child));
  if (children.length < 2) return [];
  const groups = new Map<string, number[]>();
  const isBreak = (index: number): boolean => index < 0 || document.isBlock(children[index]);
  children.forEach((child, index) => {
    if (!isBreak(index) && isBreak(index - 1)) {
      addTo(groups, 'after a break', child);
      if (isBreak(index - 2) || document.name(children[index - 1]) !== 'br')
        addTo(groups, 'after a gap', child);
    }
    const label = children.length > 3 && openingLabel(page, rangeOf(document, child));
    if (label) addTo(groups, label, child);
    if (document.isText(child)) return;
    if (index === 0 || document.name(children[index - 1]) === 'hr') addTo(groups, 'after a rule', child);
    addTo(groups, document.name(child), child);
    for (const mark of page.marks(child)) addTo(groups, document.name(child) + mark, child);
  });
  const plain = children.filter((child) => document.after(child) > child + 1);
  const alike = plain.length < 4 ? [] : groupBy(plain, (child) => outline(page, child));
  return [...groups.values(), ...alike];
}

function outline({ document }: PageIndex, node: number): string {
  const children = document.children(node);
  const names = children.slice(0, CHILDREN_COMPARED).map((child) => document.name(child));
  return `${document.name(node)} ${document.name(node + 2 < document.after(node) ? node + 2 : node)} ${names.join()}`;
}

/** For each valid pattern of the all-tag encoding, the outermost node that opens in each occurrence. */
function patternStarts(page: PageIndex, range: NodeRange, count: number | undefined): number[][] {
  const { document } = page;
  const symbols: string[] = [];
  const nodes: number[] = [];
  const depths: number[] = [];
  const open: number[] = [];
  for (let node = range.from; node < range.to; node++) {
    while (open.length > 0 && !document.contains(open[open.length - 1], node)) {
      open.pop();
      symbols.push('/');
      nodes.push(NO_NODE);
      depths.push(Infinity);
    }
    symbols.push(document.name(node));
    nodes.push(node);
    depths.push(open.length);
    if (holdsNoRecord(document, node)) node = document.after(node) - 1;
    else if (document.after(node) > node + 1) open.push(node);
  }
  const dataAt = (index: number): ReturnType<typeof textData> | undefined =>
    symbols[index] === '#text' ? textData(page.text(nodes[index])) : undefined;
  return minePatterns({ symbols, dataAt }, count).flatMap(({ length, starts }) => {
    const offset = best(Array(length).keys(), (own) => -depths[starts[0] + own]);
    return offset === undefined ? [] : [starts.map((start) => nodes[start + offset])];
  });
}
