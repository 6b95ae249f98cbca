import { inflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache/raw';
import { pageNumberIn, withPageNumber } from '../../engine/fragments.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import type { Rendering, RenderResult } from '../browser/Rendering.ts';
import { describeStatus, type Fetched } from '../fetching/Fetcher.ts';
import { isHtml } from '../mediaTypes.ts';
import { withSequel } from '../sequel.ts';
import { sourceOf } from './sourceOf.ts';

/** A list that has been dropped for want of room is turned through again. */
const MAX_HELD_BYTES = 200_000_000;

/** Follows redirects. */
type Get = (url: string, options: { accepts(mediaType: string): boolean }) => Promise<Fetched>;

type LaterPages = Pick<RenderResult, 'further' | 'left'>;

/**
 * The pages that have no address of their own. A scripted list is turned through in one go, and its later pages are
 * held until they are asked for, each by its state's address.
 */
export class States {
  readonly #rendering: Rendering;
  readonly #get: Get;
  readonly #signal: AbortSignal | undefined;
  /** By the address of a list's first page. */
  readonly #held = new LRUCache<string, LaterPages>({
    maxSize: MAX_HELD_BYTES,
    sizeCalculation: ({ further = [] }) => further.reduce((sum, { length }) => sum + length, 1000),
  });
  readonly #opening = new Map<string, Promise<LaterPages>>();

  constructor(rendering: Rendering, get: Get, signal?: AbortSignal) {
    this.#rendering = rendering;
    this.#get = get;
    this.#signal = signal;
  }

  /** A fetched page with what its scripts add, and a link to its list's second page if they turn to one. */
  async improve(page: Page): Promise<RenderResult> {
    return this.#hold(page.url, await this.#rendering.improve(page, this.#signal));
  }

  /** The page at a state's address. Undefined if the site no longer has it. */
  async at(url: string): Promise<RenderResult | undefined> {
    const [first, number] = [withPageNumber(url, 1), pageNumberIn(url)];
    const { further = [], left } = this.#held.get(first) ?? (await this.#openOnce(first));
    const packed = further[number - 2];
    if (!packed && left) throw new InputError(`Its list could not be turned so far. ${left}`);
    if (!packed) return undefined;
    const html = inflateRawSync(packed).toString();
    return number > further.length
      ? { html, rendered: true, note: left }
      : { html: withSequel(html, withPageNumber(url, number + 1)), rendered: true };
  }

  #hold(url: string, result: RenderResult): RenderResult {
    const { further, left, html } = result;
    if (!further?.length) return { ...result, note: result.note ?? left };
    this.#held.set(url, { further, left });
    return { ...result, html: withSequel(html, withPageNumber(url, 2)) };
  }

  #openOnce(first: string): Promise<LaterPages> {
    const opening = this.#opening.get(first) ?? this.#open(first).finally(() => this.#opening.delete(first));
    this.#opening.set(first, opening);
    return opening;
  }

  /** As after a pause, or for a page of the crawl before. */
  async #open(first: string): Promise<LaterPages> {
    const fetched = await this.#get(first, { accepts: isHtml });
    if (fetched.status === 404 || fetched.status === 410) return {};
    if (!fetched.ok) throw new InputError(describeStatus(fetched.status));
    const html = sourceOf(fetched)?.html ?? '';
    const { further, left, note } = await this.#rendering.improve(
      { url: fetched.url, html },
      this.#signal,
      true,
    );
    const later = { further, left: left ?? note };
    this.#held.set(first, later);
    return later;
  }
}
