import { createReadStream, readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { InputError } from '../../engine/InputError.ts';
import { MAX_ASSET_BYTES, type AssetFile } from '../../sources/assetTypes.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { addressUnder, splitSavedFile } from '../../sources/files/splitSavedFile.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';

/** The style sheets that were saved with the pages in a folder, by a browser or by wget. */
export function sheetsInFolder(folder: string, baseUrl: string | undefined): SiteSheets {
  // wget makes a folder for each host.
  const hosts = readdirSync(folder).filter(
    (name) => /\w\.[a-z]+$|:\d+$/.test(name) && !/\.html?$/.test(name),
  );
  const top = baseUrl && addressUnder(baseUrl, '');
  return new SiteSheets(async (address) => {
    const url = URL.parse(address);
    if (!url) return undefined;
    const path = unescape(url.pathname);
    const places = [
      ...(url.protocol === 'file:' && !url.host ? [path] : []),
      ...(top && address.startsWith(top)
        ? [join(folder, unescape(url.pathname.slice(new URL(top).pathname.length)))]
        : []),
      join(folder, url.host, path),
      ...['', ...(url.host ? [] : hosts)].map((host) => join(folder, host, path)),
    ];
    const query = unescape(url.search);
    const names = places.flatMap((place) =>
      [query, `${query}.css`, query.replace('?', '@'), ''].map((end) => place + end),
    );
    const file = names.find((name) => isSheet(name, folder));
    return file === undefined ? undefined : readFile(file).then(decodeText, () => undefined);
  });
}

/** A page can name any file. Outside the folder, only one that is called a style sheet is read. */
function isSheet(path: string, folder: string): boolean {
  if (relative(folder, path).split(sep)[0] === '..' && !path.includes('.css')) return false;
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_ASSET_BYTES;
  } catch {
    return false;
  }
}

/** The style sheets in a web archive. They may come after their pages, so it is read through when the first is wanted. */
export function sheetsInArchive(path: string): SiteSheets {
  let sheets: Promise<Map<string, string>> | undefined;
  return new SiteSheets(async (address) => (await (sheets ??= readSheets(path))).get(address));
}

async function readSheets(path: string): Promise<Map<string, string>> {
  const sheets = new Map<string, string>();
  const listener = {
    async onAsset({ url, mediaType, bytes }: AssetFile): Promise<void> {
      if (mediaType === 'text/css') sheets.set(url, decodeText(bytes));
    },
    onRedirect(url: string, target: string): void {
      if (/\.css\b/.test(url)) sheets.set(url, `@import ${JSON.stringify(target)};`);
    },
  };
  try {
    for await (const _ of splitSavedFile({ name: path, url: '', content: createReadStream(path) }, listener));
  } catch (error) {
    // Damage is reported when the reading of the pages comes to it.
    if (!(error instanceof InputError)) throw error;
  }
  return sheets;
}
