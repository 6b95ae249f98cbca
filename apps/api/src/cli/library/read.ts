import { checkReadOptions, read as readPage, type PageRow } from '../../engine/reading/index.ts';
import { decodePage } from '../../sources/RawPage.ts';
import { TypedPages } from '../input/TypedPages.ts';
import { flagsOf, READ_OPTIONS } from './flagsOf.ts';
import { Notes } from './Notes.ts';
import type { ReadOptions } from './options.ts';

/** Fetches a page, and gives its row as `siteloom read` does. Any reason to think it incomplete is in `_flags`. */
export async function read(url: string, options: ReadOptions = {}): Promise<PageRow> {
  const { kind, fields, ...flags } = flagsOf(READ_OPTIONS, options);
  checkReadOptions({ kind, fields });
  const notes = new Notes();
  try {
    const { value: page } = await (
      await TypedPages.open([url], { ...flags, alone: true }, notes)
    )
      .get(url)
      .next();
    const row = readPage(await decodePage(page), { kind, fields });
    if (notes.messages.length === 0) return row;
    return { ...row, _flags: [...[row._flags ?? []].flat().map(String), ...notes.messages] };
  } finally {
    await notes.finish();
  }
}
