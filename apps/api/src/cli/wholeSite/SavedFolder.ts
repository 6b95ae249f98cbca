import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Answer } from '../../engine/audit/Answer.ts';
import { MAX_ASSET_BYTES, UNKNOWN_TYPE, type AssetFile } from '../../sources/assetTypes.ts';
import { addressUnder, formatOf } from '../../sources/files/splitSavedFile.ts';
import { STANDARD_INPUT, type Inputs } from '../input/Inputs.ts';
import { savedPlaces } from '../input/savedPlaces.ts';

/** The other files that lie with saved pages. A page can name any file, so only those in the folder are looked at. */
export class SavedFolder {
  readonly #path: string;
  /** The folder's own address. */
  readonly #top: string;
  readonly #placesOf: (address: string) => string[];

  private constructor(path: string, baseUrl: string | undefined) {
    this.#path = realpathSync(path);
    this.#top = addressUnder(baseUrl ?? pathToFileURL(path).href, '');
    this.#placesOf = savedPlaces(path, baseUrl);
  }

  /** Undefined unless some of the input is pages in files of their own. */
  static of(inputs: Inputs, baseUrl: string | undefined): SavedFolder | undefined {
    const isPage = (path: string): boolean => path !== STANDARD_INPUT && formatOf(path) === 'markup';
    return !inputs.areToCrawl && inputs.paths.some(isPage)
      ? new SavedFolder(inputs.folder, baseUrl)
      : undefined;
  }

  /** What a server of this folder would answer. Nothing is known of an address outside it. */
  answerAt(url: string): Answer | undefined {
    if (!url.startsWith(this.#top)) return undefined;
    if (this.#find(url)) return { status: 200 };
    return { status: 404, isBroken: true, cause: 'The folder has no such file.' };
  }

  fileAt(url: string): AssetFile | undefined {
    const path = this.#find(url);
    const stats = path === undefined ? undefined : statSync(path);
    if (!path || !stats?.isFile() || stats.size > MAX_ASSET_BYTES) return undefined;
    return { url, mediaType: UNKNOWN_TYPE, bytes: readFileSync(path) };
  }

  #find(url: string): string | undefined {
    return this.#placesOf(url).find(
      (place) => existsSync(place) && relative(this.#path, realpathSync(place)).split(sep)[0] !== '..',
    );
  }
}
