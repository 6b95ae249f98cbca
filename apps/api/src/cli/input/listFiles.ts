import { closeSync, existsSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../engine/InputError.ts';
import { pageOfCompanion } from '../../sources/files/savedByBrowser.ts';
import { formatOf } from '../../sources/files/splitSavedFile.ts';
import { fileError } from '../output/describeError.ts';

const LOOKS_LIKE_HOST = /^(www\.|localhost:|[\w.-]+\.(com|org|net|edu|gov|io|[a-z]{2}(?<!gz))(\/|$))/;

/** wget names a file after its address, which may have no ending, a program's, or a query. Its own copies end in `.orig`. */
const MAY_BE_PAGE = /^[^.]*$|\.(php|aspx?|jsp|cfm|cgi)$|[?@](?!.*\.orig$)/i;
const START_OF_HTML = /^\s*(<!--.*)?<(!doctype html|html|head)/is;
const PEEKED_BYTES = 1024;

export interface InputFile {
  path: string;
  /** Unknown for a pipe. */
  size?: number;
}

export interface Listing {
  /** The folder that was given, or the one that holds the file. Absolute. */
  folder: string;
  files: InputFile[];
}

/** The file at `path`, or the saved pages in that folder and below, with its `index.html` first. */
export function listFiles(path: string): Listing {
  if (LOOKS_LIKE_HOST.test(path) && !existsSync(path)) {
    throw new InputError(`${path} does not exist. If it is a site, write it with https:// before it.`);
  }
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) {
      return {
        folder: dirname(resolve(path)),
        files: [{ path, size: stats.isFile() ? stats.size : undefined }],
      };
    }
    const found = walk(path, new Intl.Collator('en', { numeric: true }));
    // Beside saved pages, JSON Lines are examples or results.
    const pages = found.filter((file) => formatOf(file.path) !== 'jsonl');
    if (found.length > 0) return { folder: resolve(path), files: pages.length > 0 ? pages : found };
  } catch (error) {
    throw fileError(error instanceof Error && 'path' in error ? String(error.path) : path, error);
  }
  throw new InputError(`The folder ${path} holds no HTML, XML, HAR, WARC or JSON Lines file.`);
}

/** The deepest folder that holds all of these. */
export function commonFolder(folders: string[]): string {
  return folders.reduce((common, folder) => {
    let outer = common;
    while (relative(outer, folder).split(sep)[0] === '..') outer = dirname(outer);
    return outer;
  }, folders[0] ?? resolve());
}

/**
 * Hidden entries are passed over. So are links to folders, which could lead in a circle, and the folder in which a
 * browser keeps a saved page's frames.
 */
function walk(folder: string, order: Intl.Collator): InputFile[] {
  const rank = (name: string): number => (/^index\.html?$/i.test(name) ? 0 : 1);
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((one, other) => rank(one.name) - rank(other.name) || order.compare(one.name, other.name));

  const files = entries.flatMap(({ name }) => {
    const path = join(folder, name);
    const isWanted = formatOf(name) ?? (MAY_BE_PAGE.test(name) && startsAsHtml(path));
    const stats = isWanted ? statSync(path, { throwIfNoEntry: false }) : undefined;
    return stats?.isFile() ? [{ path, size: stats.size }] : [];
  });
  const names = new Set(entries.map(({ name }) => name));
  const folders = entries.filter((entry) => entry.isDirectory() && !pageOfCompanion(`${entry.name}/`, names));
  return [...files, ...folders.flatMap(({ name }) => walk(join(folder, name), order))];
}

/** The file's name does not mark it as a page, so failing to read it is not reported. */
function startsAsHtml(path: string): boolean {
  const start = Buffer.alloc(PEEKED_BYTES);
  try {
    if (!statSync(path).isFile()) return false;
    const file = openSync(path, 'r');
    readSync(file, start);
    closeSync(file);
  } catch {
    return false;
  }
  return START_OF_HTML.test(start.toString());
}
