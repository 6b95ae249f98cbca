import type { Site } from '../../site/readSite.ts';
import type { BackLinks } from './BackLinks.ts';
import { PagePointers } from './PagePointers.ts';

/** A link that more of a place's blocks have than this is part of the template, as one to the index is. */
const MAX_TEMPLATE_SHARE = 0.9;

/**
 * Finds where a template says "filed under", as a post names its category and a class its package. Such a link
 * leads to a page that lists the pages which link to it from there. Unlike tags, there is one to a block.
 */
export function findFilings(
  { pages, graph, root, firstPage }: Site,
  backLinks: BackLinks,
  repeats: Int32Array,
  tagPages: boolean[],
): PagePointers {
  // A paginated list, or that of a tag, may print each post with its category, which says nothing of where the list is filed.
  const isList = Uint8Array.from(tagPages, Number);
  for (const [page, first] of firstPage.entries()) if (first !== page) isList[page] = isList[first] = 1;
  const onItems = graph.countAlike((link) => !isList[graph.source[link]] || backLinks.isListedBack(link));
  const mayFile = (link: number): boolean => backLinks.isListedBack(link) && !tagPages[graph.target[link]];
  const listed = graph.countAlike(mayFile);
  // One such link alone is a "previous" that a "next" answers.
  const files = (link: number): boolean =>
    listed[link] > Math.max(1, onItems[link] / 2) &&
    repeats[link] <= MAX_TEMPLATE_SHARE * graph.placeSize[graph.placeOf(link)];

  const inBlock = new Int32Array(graph.blockCount);
  for (let link = 0; link < graph.linkCount; link++) if (files(link)) inBlock[graph.block[link]]++;
  const inPlace = new Float64Array(graph.placeCount);
  for (const [block, count] of inBlock.entries()) if (count > 0) inPlace[graph.place[block]] += 1 / count;

  const filings = new PagePointers(pages.length);
  for (let link = 0; link < graph.linkCount; link++) {
    if (graph.target[link] === root) continue;
    const isAlone = graph.blockSize[graph.block[link]] === 1;
    if (!files(link) && !(isAlone && mayFile(link))) continue;
    const place = graph.placeOf(link);
    const regularity = inPlace[place] / graph.placeSize[place];
    filings.offer(graph.source[link], graph.target[link], regularity * filings.reachOf(inPlace[place]));
  }
  return filings;
}
