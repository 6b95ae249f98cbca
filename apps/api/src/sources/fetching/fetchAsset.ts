import { InputError } from '../../engine/InputError.ts';
import { isAssetType, MAX_ASSET_BYTES, UNKNOWN_TYPE, type AssetFile } from '../assetTypes.ts';
import type { Fetched } from './Fetcher.ts';

/** Follows redirects, and throws an `InputError` for what it may not or cannot get. */
export type Get = (
  url: string,
  options: { accepts: (mediaType: string) => boolean; maxBytes: number },
) => Promise<Fetched>;

/** What servers call a file whose ending they do not know. Browsers tell images and fonts by their bytes. */
const VAGUE_TYPES = ['', 'text/plain'];

const accepts = (mediaType: string): boolean => isAssetType(mediaType) || VAGUE_TYPES.includes(mediaType);

/** Undefined if it cannot be had, or is no style sheet, font or image. */
export async function fetchAsset(get: Get, url: string): Promise<AssetFile | undefined> {
  try {
    const { ok, mediaType, bytes, url: target } = await get(url, { accepts, maxBytes: MAX_ASSET_BYTES });
    if (!ok || !accepts(mediaType)) return undefined;
    // The addresses in a style sheet are relative to where it ended up.
    if (mediaType === 'text/css' && folderOf(target) !== folderOf(url)) {
      return { url, mediaType, bytes: Buffer.from(`@import ${JSON.stringify(target)};`) };
    }
    return { url, mediaType: isAssetType(mediaType) ? mediaType : UNKNOWN_TYPE, bytes };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function folderOf(url: string): string {
  return new URL('.', url).href;
}
