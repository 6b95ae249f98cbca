import { readFile } from 'node:fs/promises';
import { earlierRows } from '../output/earlierRows.ts';

const ADDRESS = /https?:\/\/[^\s"<>]+/g;

/** A page of the tree that is to be replaced. A drawn tree gives only its address. */
export interface EarlierPage {
  url: string;
  title?: string;
  parent?: string;
}

/** The pages of a file that holds a tree, in any format. None if there is no such file. */
export async function earlierTree(path: string): Promise<EarlierPage[]> {
  const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const listed = (await earlierRows(path, 'url')).flatMap(({ url, title, parent }) =>
    typeof url === 'string' ? [{ url, title: textOf(title), parent: textOf(parent) }] : [],
  );
  if (listed.length > 0) return listed;
  const drawn = await readFile(path, 'utf8').catch(() => '');
  return Array.from(drawn.matchAll(ADDRESS), ([url]) => ({ url: url.replaceAll('&amp;', '&') }));
}
