import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { InputError } from '../../engine/InputError.ts';
import { MAX_ASSET_BYTES, type AssetFile } from '../../sources/assetTypes.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { splitSavedFile } from '../../sources/files/splitSavedFile.ts';
import { SiteSheets } from '../../sources/SiteSheets.ts';
import { savedPlaces } from './savedPlaces.ts';

/** The style sheets that were saved with the pages in a folder, by a browser or by wget. */
export function sheetsInFolder(folder: string, baseUrl: string | undefined): SiteSheets {
  const placesOf = savedPlaces(folder, baseUrl);
  return new SiteSheets(async (address) => {
    const file = placesOf(address).find((name) => isSheet(name, folder));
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
    onAnswer(url: string, _status: number, target?: string): void {
      if (target && /\.css\b/.test(url)) sheets.set(url, `@import ${JSON.stringify(target)};`);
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
