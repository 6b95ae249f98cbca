/** Above any style sheet or font, and all but the largest photographs. */
export const MAX_ASSET_BYTES = 10_000_000;

/** Limits for one pass of a crawl. */
export const MAX_ASSETS = 50_000;
export const MAX_ASSET_TOTAL_BYTES = 2_000_000_000;

export const UNKNOWN_TYPE = 'application/octet-stream';

/** Nothing else is stored or served, so no asset can be a page of ours. Old fonts come as `application/…`. */
export function isAssetType(mediaType: string): boolean {
  return /^(text\/css|(image|font)\/[\w.+-]+|application\/((x-)?font[\w-]*|vnd\.ms-fontobject)|\w+\/octet-stream)$/.test(
    mediaType,
  );
}

export interface AssetFile {
  url: string;
  mediaType: string;
  bytes: Uint8Array;
}
