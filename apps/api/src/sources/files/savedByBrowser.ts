// "Save page as" writes a page, and beside it a folder with the page's name that holds all that it loads.

import { pageAddress } from '../../engine/pageAddress.ts';
import { UNKNOWN_TYPE } from '../assetTypes.ts';

/** Chrome's ending for that folder, and those of Firefox in other languages. */
const COMPANION =
  /^(.*?)(?:[_.]files|-Dateien|_fichiers|_archivos|_arquivos|_ficheiros|_bestanden|_pliki|_file|-filer)\//;
const SAVED_FROM = /<!-- saved from url=\(\d+\)(https?:\S+) -->/;

/** The path of the page whose folder holds this file, if it is one of `paths`. */
export function pageOfCompanion(path: string, paths: Set<string>): string | undefined {
  const stem = COMPANION.exec(path)?.[1];
  return stem && [`${stem}.html`, `${stem}.htm`].find((page) => paths.has(page));
}

/** The address that the browser noted at the top of the page. */
export function savedFrom(html: string): string | undefined {
  return pageAddress(SAVED_FROM.exec(html.slice(0, 4096))?.[1]);
}

/** A file whose address had no ending is saved without one. Browsers tell images and fonts by their bytes. */
export function typeWithoutEnding(path: string): string | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (name.includes('.')) return undefined;
  return /^(css|style)/.test(name) ? 'text/css' : UNKNOWN_TYPE;
}
