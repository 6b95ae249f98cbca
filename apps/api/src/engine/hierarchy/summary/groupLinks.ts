import { NO_NODE, ROOT, type Document, type Link } from '../../html/index.ts';
import { EMPTY_HASH, mix, mixText } from './hash.ts';
import { marksOf } from './marksOf.ts';
import { Outline } from './Outline.ts';
import { MARK, NO_HEAD, type LinkBlock, type PageSummary, type SummaryLink } from './PageSummary.ts';

/** Enough to reach past an item and its list to the box that holds them, and not to the page's layout. */
const PLACE_LEVELS = 4;
/** Their classes tell of one page or one entry (`active`, `odd`, `post-12`), not of the template. */
const VARYING_CLASSES = new Set(['html', 'body', 'li', 'tr', 'article']);

/** Sorts a page's links into blocks, and marks how each one is presented. */
export function groupLinks(document: Document, found: Link[]): Pick<PageSummary, 'links' | 'blocks'> {
  const outline = new Outline(document);
  const placeOf = placeFinder(document);
  const links: SummaryLink[] = [];
  const blocks: LinkBlock[] = [];
  const groups = new Map<number, { block: number; indexes: Map<string, number> }>();
  const indexOfNode = new Map<number, number>();
  let lastText = NO_NODE;
  let lineStart = ROOT;

  function add({ url, node }: Link): void {
    const place = placeOf(node);
    const key = mix(place, outline.list.node);
    let group = groups.get(key);
    if (!group) {
      group = { block: blocks.length, indexes: new Map() };
      groups.set(key, group);
      blocks.push({ place, head: indexOfNode.get(outline.list.head) ?? NO_HEAD });
    }
    const marks = marksOf(document, node) | (lastText > lineStart ? MARK.mention : 0);
    const index = group.indexes.get(url) ?? links.push({ url, block: group.block, marks }) - 1;
    group.indexes.set(url, index);
    indexOfNode.set(node, index);
    links[index].marks = mergeMarks(links[index].marks, marks);
  }

  let linkEnd = ROOT;
  for (let node = ROOT, next = 0; next < found.length; node++) {
    outline.visit(node);
    if (node === found[next].node) {
      add(found[next++]);
      outline.visitLink(node);
      linkEnd = document.after(node);
    } else if (document.isBlock(node)) {
      lineStart = node;
    } else if (node >= linkEnd && isWords(document, node)) {
      lastText = node;
    }
  }
  return { links, blocks };
}

/** Shorter text before a link is a bullet, a number or a separator. */
const SHORTEST_WORDS = 9;

function isWords(document: Document, node: number): boolean {
  return document.isText(node) && document.end(node) - document.start(node) >= SHORTEST_WORDS;
}

/** A page is merely mentioned only if it is so each time. */
function mergeMarks(a: number, b: number): number {
  return (a & b) | ((a | b) & ~MARK.mention);
}

/** Hashes the names and first classes of the blocks around a link. */
function placeFinder(document: Document): (link: number) => number {
  const hashes = new Int32Array(document.size);
  function hashOf(element: number): number {
    const name = document.name(element);
    const classes = VARYING_CLASSES.has(name) ? undefined : document.attribute(element, 'class');
    return mixText(mixText(EMPTY_HASH, name), /^[a-z_-]*/i.exec(classes ?? '')?.[0] ?? '');
  }
  return (link) => {
    let place = EMPTY_HASH;
    let levels = 0;
    for (
      let node = document.parent(link);
      node > ROOT && levels < PLACE_LEVELS;
      node = document.parent(node)
    ) {
      if (!document.isBlock(node)) continue;
      place = mix(place, (hashes[node] ||= hashOf(node)));
      levels++;
    }
    return place;
  };
}
