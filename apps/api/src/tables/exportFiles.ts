import { inBatches } from '../engine/collections.ts';
import type { Draft } from '../engine/exporting/Draft.ts';
import type { SiteExport } from '../engine/exporting/SiteExport.ts';
import { toCsv, toJsonLines, type Batches } from './writeTable.ts';

const SECTION_HEADERS = ['url', 'path', 'title', 'topic', 'headings', 'text'] as const;
const ROWS_AT_ONCE = 500;
/** A file gets no other ending, whatever its address says. */
const IMAGE_TYPE = /^image\/(?:x-)?(png|gif|jpeg|webp|avif|svg|bmp|tiff)/;
const IMAGE_ENDING = /\.(png|gif|jpe?g|webp|avif|svg|bmp|tiff?|ico)(?:$|[?#])/i;

export interface ExportSource {
  /** The drafts of these pages, in order. It is called twice, so that they need not be in memory together. A feed has none. */
  drafts(pages: number[]): AsyncIterable<Draft | undefined> | Iterable<Draft | undefined>;
  /** Those of these images that can be had. */
  images(urls: string[]): AsyncIterable<{ url: string; mediaType: string; bytes: Uint8Array }>;
}

export interface ExportedFile {
  path: string;
  /** One that comes in pieces must be read to its end before the next file is asked for. */
  content: string | Uint8Array | AsyncIterable<string>;
}

/** All the files of an export, for a folder or a zip file. Each depends only on those before it. */
export async function* exportFiles(site: SiteExport, source: ExportSource): AsyncGenerator<ExportedFile> {
  const pages = [...site.paths.keys()];
  async function* sections(): Batches {
    let done = 0;
    for await (const draft of source.drafts(pages)) {
      const page = pages[done++];
      if (draft) yield site.note(page, draft).map((row) => SECTION_HEADERS.map((header) => row[header]));
      else site.paths.delete(page);
    }
  }
  yield { path: 'sections.jsonl', content: toJsonLines({ headers: [...SECTION_HEADERS] }, sections()) };

  for await (const { url, mediaType, bytes } of source.images([...site.wantedImages])) {
    const ending = (IMAGE_TYPE.exec(mediaType) ?? IMAGE_ENDING.exec(url))?.[1].toLowerCase();
    if (ending) yield { path: site.placeImage(url, ending.replace('jpeg', 'jpg')), content: bytes };
  }

  const files = [...site.paths];
  let done = 0;
  for await (const draft of source.drafts([...site.paths.keys()])) {
    const [page, path] = files[done++];
    if (draft) yield { path, content: site.fileOf(page, draft) };
  }

  async function* redirects(): Batches {
    yield* inBatches([...site.redirects()], ROWS_AT_ONCE);
  }
  yield { path: 'redirects.csv', content: toCsv({ headers: ['url', 'path'] }, redirects()) };
  yield { path: 'llms.txt', content: [...site.llmsText()].join('') };
}
