import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';

const SITE_FILE = /\.jsonl(\.gz|\.br)?$/;
const UNPACK = { '.gz': zlib.gunzipSync, '.br': zlib.brotliDecompressSync, '.jsonl': (bytes) => bytes };

/** The pages in a file of JSON Lines, which may be packed with gzip or Brotli. */
export function pagesIn(file) {
  const lines = String(UNPACK[path.extname(file)](fs.readFileSync(file)))
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** The sites of a folder that has such a file for each. `part` is "all", "aside" for every third, or "tuned". */
export function* labelledSites(folder, part = 'all') {
  const files = fs.readdirSync(folder).filter((file) => SITE_FILE.test(file));
  for (const [index, file] of files.sort().entries()) {
    if (part !== 'all' && (index % 3 === 2) !== (part === 'aside')) continue;
    yield { site: file.replace(SITE_FILE, ''), pages: pagesIn(path.join(folder, file)) };
  }
}
