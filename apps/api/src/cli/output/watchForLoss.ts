import { InputError } from '../../engine/InputError.ts';
import { sum } from '../../engine/statistics.ts';
import type { TableRow } from '../../tables/cells.ts';
import type { Rows } from '../../tables/writeTable.ts';
import { earlierRows } from './earlierRows.ts';
import type { Reporter } from './Reporter.ts';

/** A page has lost its content if it keeps no more than these shares of its cells, or of their text. */
const KEPT_CELLS = 1 / 3;
const KEPT_TEXT = 1 / 4;
/** Shorter text varies that much by itself. */
const MIN_TEXT = 100;

/** The most that any row of a page holds. It stays the same when a list only gets shorter. */
interface Substance {
  cells: number;
  text: number;
}

/**
 * Passes on the rows that are to replace a file, and compares each page's with those that it has there. Throws at the
 * end if every such page has lost its content, as when a notice stands in for the site.
 */
export async function* watchForLoss(
  path: string,
  headers: string[],
  rows: Rows,
  reporter: Reporter,
): AsyncGenerator<TableRow> {
  const earlier = await earlierRows(path, '_url');
  const compared = headers.filter((header) => !header.startsWith('_') && header !== 'kind');
  const [before, now] = [new Map<unknown, Substance>(), new Map<unknown, Substance>()];
  for (const row of earlier) weigh(before, row, compared);
  for await (const row of rows) {
    weigh(now, row, compared);
    yield row;
  }
  const known = [...now].filter(([url]) => before.has(url));
  const lost = known.filter(([url, is]) => hasLost(before.get(url) ?? is, is));
  for (const [url] of lost) reporter.leaveOut(`${url} has lost most of what ${path} has of it.`);
  if (lost.length > 0 && lost.length === now.size) {
    throw new InputError(
      `${path} is left as it was. The site may be closed, want a login or have a new layout. To replace the file all the same, delete it first.`,
    );
  }
}

function weigh(pages: Map<unknown, Substance>, row: Record<string, unknown>, headers: string[]): void {
  const lengths = headers.map((header) => String(row[header] ?? '').length);
  const { cells, text } = pages.get(row._url) ?? { cells: 0, text: 0 };
  pages.set(row._url, {
    cells: Math.max(cells, lengths.filter(Boolean).length),
    text: Math.max(text, sum(lengths)),
  });
}

function hasLost(was: Substance, is: Substance): boolean {
  return (
    (was.cells > 0 && is.cells <= KEPT_CELLS * was.cells) ||
    (was.text >= MIN_TEXT && is.text <= KEPT_TEXT * was.text)
  );
}
