// A summary is stored as a gzipped line of JSON. As text, those of a large site would fill a gigabyte.

import { constants, gunzipSync, gzipSync } from 'node:zlib';
import type { MakeLink } from '../../engine/hierarchy/summary/linkSharer.ts';
import type { PageProfile } from '../../engine/templates/sortPages.ts';

/** Links are in columns and hashes in base64, which is shorter and quicker to read. */
interface StoredSummary extends Omit<PageProfile, 'links' | 'terms' | 'layout'> {
  links: { urls: string[]; blocks: number[]; marks: number[] };
  terms: string;
  layout: string;
}

export function packSummary({ links, terms, layout, ...rest }: PageProfile): Uint8Array<ArrayBuffer> {
  const line: StoredSummary = {
    ...rest,
    links: {
      urls: links.map(({ url }) => url),
      blocks: links.map(({ block }) => block),
      marks: links.map(({ marks }) => marks),
    },
    terms: packHashes(terms),
    layout: packHashes(layout),
  };
  return new Uint8Array(gzipSync(`${JSON.stringify(line)}\n`, { level: constants.Z_BEST_SPEED }));
}

/** Reads one packed summary, or several laid end to end, which gzip allows. */
export function unpackSummaries(
  bytes: Uint8Array,
  makeLink: MakeLink = (url, block, marks) => ({ url, block, marks }),
): PageProfile[] {
  const lines = gunzipSync(bytes).toString().trimEnd().split('\n');
  return lines.map((text) => {
    const line: StoredSummary = JSON.parse(text);
    const { urls, blocks, marks } = line.links;
    return {
      ...line,
      links: urls.map((url, index) => makeLink(url, blocks[index], marks[index])),
      terms: unpackHashes(line.terms),
      layout: unpackHashes(line.layout),
    };
  });
}

function packHashes(hashes: ArrayLike<number>): string {
  return Buffer.from(new Int32Array(hashes).buffer).toString('base64');
}

/** A view of Node's pool of small buffers, where each starts at a multiple of eight bytes. */
function unpackHashes(text: string): Int32Array {
  const { buffer, byteOffset, length } = Buffer.from(text, 'base64');
  return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
}
