import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../engine/InputError.ts';
import { knowsAll, type Migration } from '../migrations.ts';
import {
  BACKUP_VERSION,
  ENDING,
  HEADER,
  LABEL,
  TABLE,
  type Ending,
  type Header,
  type TableLine,
} from './format.ts';

/** `rows` is a JSON array of rows of the table before it. */
export type Part = { table: TableLine } | { rows: string } | { ending: Ending };

export interface Backup {
  header: Header;
  /** It throws, at the latest before the ending, if the file is damaged. */
  parts: AsyncGenerator<Part>;
}

const BATCH_CHARACTERS = 2_000_000;
const CHUNK_BYTES = 256 * 1024;

/** Reads as far as the header, and refuses a file that this release cannot restore. */
export async function readBackup(name: string, file: Readable, known: Migration[]): Promise<Backup> {
  const lines = linesOf(pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}));
  const first = await lines
    .next()
    .then(({ value }): unknown => JSON.parse(value))
    .catch(unlessFileFault);
  const label = LABEL.safeParse(first).data;
  const header = HEADER.safeParse(first).data;
  if (label && (label.version > BACKUP_VERSION || !knowsAll(known, header?.migrations ?? [])))
    throw new InputError(`${name} was written by a newer Siteloom. Upgrade Siteloom to restore it.`);
  if (!header)
    throw new InputError(
      `${name} is not a file that "siteloom backup" wrote, or has been unpacked or damaged.`,
    );

  async function* parts(): AsyncGenerator<Part> {
    try {
      yield* partsOf(lines);
    } catch (error) {
      unlessFileFault(error);
      throw new InputError(`${name} is damaged or cut short. Nothing was restored.`);
    }
  }
  return { header, parts: parts() };
}

/** Rethrows errors of the file system, and ignores errors in the file's content. */
function unlessFileFault(error: unknown): void {
  if (error instanceof Error && 'syscall' in error) throw error;
}

/** Not by `readline`, which in later versions of Node also ends a line at U+2028. JSON leaves that unescaped. */
async function* linesOf(text: Readable): AsyncGenerator<string> {
  let begun = '';
  for await (const chunk of text.setEncoding('utf8')) {
    const lines: string[] = chunk.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  yield begun;
}

async function* partsOf(lines: AsyncIterable<string>): AsyncGenerator<Part> {
  const rows: string[] = [];
  let [characters, rowCount] = [0, 0];
  let ending: Ending | undefined;
  const batch = (): Part => {
    [characters, rowCount] = [0, rowCount + rows.length];
    return { rows: `[${rows.splice(0)}]` };
  };
  for await (const line of lines) {
    if (line.startsWith('[')) {
      rows.push(line);
      characters += line.length;
      if (characters > BATCH_CHARACTERS) yield batch();
      continue;
    }
    if (!line.trim()) continue;
    if (rows.length > 0) yield batch();
    const entry: unknown = JSON.parse(line);
    ending = ENDING.safeParse(entry).data;
    if (!ending) yield { table: TABLE.parse(entry) };
  }
  // Only now has gzip's checksum been compared.
  if (ending?.rowCount !== rowCount) throw new Error('Rows are missing.');
  yield { ending };
}
