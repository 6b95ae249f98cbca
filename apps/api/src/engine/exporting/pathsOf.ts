import type { TopicTree } from '../hierarchy/TopicTree.ts';
import { FileNames } from './FileNames.ts';

export const IMAGE_FOLDER = 'images';
/** Site generators take these files for their folder's own page. */
const INDEX_NAMES = ['index', 'readme'];
/** With a file's name, this leaves 50 of Windows' 260 characters for the folder that the export is put in. */
const LONGEST_FOLDER = 150;

interface Folder {
  path: string;
  names: FileNames;
}

/**
 * The file of each page from `top` down, in the order of an outline. A topic with children is a folder, and its own page
 * is the `index.md` there. Copies and the later pages of lists have no file.
 */
export function pathsOf(tree: TopicTree, top: number): Map<number, string> {
  const below = tree.subtreeOf(top).slice(1);
  const hasFile = (page: number): boolean => tree.standInFor(page) === page;
  const files = tree.totalsOf((page) => Number(hasFile(page)));
  const paths = new Map([[top, 'index.md']]);
  const outermost = { path: '', names: new FileNames([...INDEX_NAMES, IMAGE_FOLDER]) };
  /** Where each page's children go. */
  const folders = new Map<number, Folder>();
  for (const page of below) {
    const folder = folders.get(tree.parents[page]) ?? outermost;
    folders.set(page, folder);
    if (!hasFile(page)) continue;
    const path = folder.path + folder.names.claim(tree.names[page], 'page');
    const isFolder = files[page] > 1 && path.length <= LONGEST_FOLDER;
    if (isFolder) folders.set(page, { path: `${path}/`, names: new FileNames(INDEX_NAMES) });
    paths.set(page, isFolder ? `${path}/index.md` : `${path}.md`);
  }
  return paths;
}

/** The way from one file to another. */
export function relativePath(from: string, to: string): string {
  let shared = 0;
  for (let at = 0; at < from.length && from[at] === to[at]; at++) if (from[at] === '/') shared = at + 1;
  let way = to.slice(shared);
  for (let at = shared; at < from.length; at++) if (from[at] === '/') way = `../${way}`;
  return way;
}
