import { open, type FileHandle } from 'node:fs/promises';
import { readMarkup } from '../../engine/html/index.ts';
import type { Page } from '../../engine/Page.ts';
import { assetsOf, rewriteStyles } from '../../engine/view/index.ts';
import { MAX_ASSET_TOTAL_BYTES, MAX_ASSETS } from '../../sources/assetTypes.ts';
import { decodeText } from '../../sources/decodeText.ts';
import { fetchAsset, type Get } from '../../sources/fetching/fetchAsset.ts';
import {
  fileRecord,
  infoRecord,
  packRecord,
  pageRecord,
  redirectRecord,
} from '../../sources/files/warcRecords.ts';
import { fileError } from './describeError.ts';

/** How many files are requested at a time. `get` still keeps to each host's pace. */
const FILES_AT_ONCE = 8;

/** Keeps what a command fetches as a web archive. Each record is whole, so the file of a stopped crawl is usable. */
export class WarcFile {
  readonly #file: FileHandle;
  readonly #isPacked: boolean;
  readonly #assets = new Set<string>();
  readonly #queue: string[] = [];

  private constructor(file: FileHandle, isPacked: boolean) {
    this.#file = file;
    this.#isPacked = isPacked;
  }

  /** It is gzipped if its name ends in `.gz`. */
  static async open(path: string): Promise<WarcFile> {
    const file = await open(path, 'w').catch((error: unknown) => Promise.reject(fileError(path, error)));
    const warc = new WarcFile(file, /\.gz$/i.test(path));
    await warc.#append(infoRecord());
    return warc;
  }

  async addPage(page: Page): Promise<void> {
    await this.#append(pageRecord(page));
    for (const url of assetsOf(readMarkup(page.html), page.url)) this.#want(url);
  }

  addAlias(url: string, target: string): Promise<void> {
    return this.#append(redirectRecord(url, target));
  }

  /** Adds the pages' styles, fonts and images, and closes the file. */
  async finish(get: Get): Promise<void> {
    let bytes = 0;
    while (this.#queue.length > 0 && bytes < MAX_ASSET_TOTAL_BYTES) {
      const urls = this.#queue.splice(0, FILES_AT_ONCE);
      for (const file of await Promise.all(urls.map((url) => fetchAsset(get, url)))) {
        if (!file) continue;
        if (file.mediaType === 'text/css')
          rewriteStyles(decodeText(file.bytes), file.url, (url) => this.#want(url));
        bytes += file.bytes.length;
        await this.#append(fileRecord(file));
      }
    }
    await this.#file.close();
  }

  #want(url: string): string {
    if (this.#assets.size < MAX_ASSETS && !this.#assets.has(url)) this.#queue.push(url);
    this.#assets.add(url);
    return url;
  }

  async #append(record: Promise<Uint8Array>): Promise<void> {
    await this.#file.appendFile(this.#isPacked ? await packRecord(await record) : await record);
  }
}
