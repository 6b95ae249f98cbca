import { NO_PAGE } from '../../site/AddressBook.ts';
import type { Site } from '../../site/readSite.ts';

/** One link to a neighbour makes no index. */
const MIN_LISTED = 2;

interface Folder {
  size: number;
  hasOwnPage: boolean;
  index: number;
  listed: number;
}

/**
 * For each page in a folder that has no page of its own, the file there that serves as its index, or `NO_PAGE`.
 * It lists more than half of the others outside any menu, and lies nearer to the root than they do.
 */
export function findFolderIndexes(
  { pages, graph, above, depth, root }: Site,
  paths: string[][],
  isInMenu: (link: number) => boolean,
): Int32Array {
  const byPath = new Map<string, Folder>();
  const folders = paths.map((path, page) => {
    const key = path.join('/');
    const folder = byPath.get(key) ?? { size: 0, hasOwnPage: false, index: NO_PAGE, listed: 0 };
    if (folder.size++ === 0) byPath.set(key, folder);
    folder.hasOwnPage ||=
      page === root || (above[page] !== NO_PAGE && paths[above[page]].length >= path.length);
    return folder;
  });

  for (const page of pages.keys()) {
    const folder = folders[page];
    if (folder.hasOwnPage) continue;
    const listed = new Set<number>();
    for (let link = graph.firstLinkOf(page); link < graph.firstLinkOf(page + 1); link++) {
      const target = graph.target[link];
      if (folders[target] === folder && depth[target] > depth[page] && !isInMenu(link)) listed.add(target);
    }
    if (listed.size > folder.listed) [folder.index, folder.listed] = [page, listed.size];
  }
  return Int32Array.from(folders, ({ size, index, listed }) =>
    listed >= MIN_LISTED && listed > (size - 1) / 2 ? index : NO_PAGE,
  );
}
