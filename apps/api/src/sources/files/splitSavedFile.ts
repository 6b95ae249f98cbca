import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../engine/InputError.ts';
import { MAX_PAGE_BYTES } from '../limits.ts';
import type { RawPage } from '../RawPage.ts';
import { readCapped } from '../readCapped.ts';
import { splitLines } from './splitLines.ts';
import type { ArchiveListener } from './splitWarc.ts';

export type SavedFormat = 'markup' | 'jsonl' | 'json' | 'warc';

export interface SavedFile {
  /** What messages call it. */
  name: string;
  /** The page's address, if the file is one page. */
  url: string;
  content: Readable;
}

const PEEKED_BYTES = 1024;
const GZIP = '1f8b';
const ENDINGS: [SavedFormat, RegExp][] = [
  ['markup', /\.([sx]?html?|xml|rss|atom)(\.gz)?$/i],
  ['jsonl', /\.(jsonl|ndjson)(\.gz)?$/i],
  ['json', /\.har(\.gz)?$/i],
  ['warc', /\.warc(\.gz)?$/i],
];

/** What people take for saved pages, by how it begins. */
const OTHER_FILES: [RegExp, string][] = [
  [/^PK\p{Cc}{2}/u, 'is a zip file, or a document. If it holds pages, unpack it and give the folder.'],
  [/\0ustar/, 'is a tar file. Unpack it, and give the folder.'],
  [/^(From|MIME-Version):|^bplist/, 'is a page saved as one file, which is not read. Save it as HTML.'],
  [/^https?:\/\//i, 'lists addresses, and holds no pages. Give the addresses themselves.'],
];

export function formatOf(path: string): SavedFormat | undefined {
  return ENDINGS.find(([, ending]) => ending.test(path))?.[0];
}

/** The address of the file at the relative `path`, in a copy of the site at `baseUrl`. */
export function addressUnder(baseUrl: string, path: string): string {
  if (!URL.parse('.', baseUrl)) {
    throw new InputError(
      `The base address "${baseUrl}" is not an absolute one, such as https://example.com/.`,
    );
  }
  const folder = new URL(baseUrl);
  if (!folder.pathname.endsWith('/')) folder.pathname += '/';
  const unpacked = path.replace(/^[/\\]+|\.gz$/gi, '');
  return new URL(`./${unpacked.replace(/[%?#]/g, encodeURIComponent)}`, folder).href;
}

/** Cuts a file into its pages, holding one at a time. If its name does not tell its format, its first bytes do. */
export async function* splitSavedFile(
  { name, url, content }: SavedFile,
  listener?: ArchiveListener,
): AsyncGenerator<RawPage> {
  try {
    const { start, chunks } = await peekUnpacked(content);
    if (start.length === 0) throw new InputError(`${name} is empty.`);
    const opening = start.toString('utf8', 0, PEEKED_BYTES).trimStart();
    const format = formatOf(name) ?? formatByContent(name, opening, start);
    if (format === 'json' || (format === 'jsonl' && opening.startsWith('['))) {
      const { splitJson } = await import('./splitJson.ts');
      yield* splitJson({ name, url, mayBeHar: /^\{\s*"log"\s*:/.test(opening) }, chunks, listener);
    } else if (format === 'jsonl') {
      yield* splitJsonLines(name, chunks);
    } else if (format === 'warc') {
      if (/^WARC\/[\d.]+(\n|\r[^\n])/.test(opening)) {
        throw new InputError(
          `${name} has had its line ends changed, which ruins a WARC file. Copy it as binary.`,
        );
      }
      const { splitWarc } = await import('./splitWarc.ts');
      yield* splitWarc(name, chunks, listener);
    } else {
      const bytes = await readCapped(chunks, MAX_PAGE_BYTES);
      yield bytes ? { place: name, kind: 'markup', url, bytes } : { place: name, kind: 'oversized' };
    }
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && String(error.code).startsWith('Z_'))) throw error;
    throw new InputError(`${name} is a gzip file that is cut short or damaged (${error.message}).`);
  } finally {
    content.destroy();
  }
}

interface Peeked {
  start: Buffer;
  /** The whole, from its start. */
  chunks: AsyncIterable<Buffer>;
}

/** The name does not tell whether a file is packed: browsers unpack a download, and keep its `.gz`. */
async function peekUnpacked(content: Readable): Promise<Peeked> {
  const peeked = await peek(content);
  if (peeked.start.toString('hex', 0, 2) !== GZIP) return peeked;
  // An error on either stream reaches whoever reads the last one.
  return peek(pipeline(Readable.from(peeked.chunks, { objectMode: false }), createGunzip(), () => {}));
}

async function peek(stream: Readable): Promise<Peeked> {
  const rest: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
  const { value: start = Buffer.alloc(0) } = await rest.next();
  async function* chunks(): AsyncGenerator<Buffer> {
    yield start;
    yield* rest;
  }
  return { start, chunks: chunks() };
}

function formatByContent(name: string, opening: string, start: Buffer): SavedFormat {
  if (opening.startsWith('{')) return startsWithPage(start.toString().trimStart()) ? 'jsonl' : 'json';
  if (/^\[\s*[{["\d\]]/.test(opening)) return 'json';
  if (opening.startsWith('WARC/')) return 'warc';
  if (opening.startsWith('<')) return 'markup';
  const fault = OTHER_FILES.find(([start]) => start.test(opening))?.[1];
  throw new InputError(
    `${name} ${fault ?? 'is not HTML, XML, JSON, HAR, WARC, or JSON Lines of {"url", "html"}.'}`,
  );
}

/** Whether the first line is an object with a page's source, before any list. Such lines are read one at a time. */
function startsWithPage(start: string): boolean {
  const [line] = start.split('\n', 1);
  const at = line.search(/"html"\s*:/);
  return at >= 0 && !/\[\s*\{[^\]]*$/.test(line.slice(0, at));
}

async function* splitJsonLines(name: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<RawPage> {
  let line = 0;
  for await (const bytes of splitLines(chunks, MAX_PAGE_BYTES)) {
    const place = `${name}, line ${++line}`;
    if (!bytes) yield { place, kind: 'oversized' };
    else if (!isBlank(bytes)) yield { place, kind: 'json', bytes };
  }
}

function isBlank(line: Buffer): boolean {
  const SPACE = 0x20;
  return line.every((byte) => byte <= SPACE);
}
