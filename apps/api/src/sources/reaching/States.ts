import { LRUCache } from 'lru-cache/raw';
import { pageNumberIn, partsOf, withPageNumber } from '../../engine/fragments.ts';
import { InputError } from '../../engine/InputError.ts';
import type { Page } from '../../engine/Page.ts';
import type { Rendering, RenderResult } from '../browser/Rendering.ts';
import { describeStatus, type Fetched } from '../fetching/Fetcher.ts';
import { isHtml } from '../mediaTypes.ts';
import { unpackSource } from '../PageSpool.ts';
import { withSequel } from '../sequel.ts';
import { sourceOf } from './sourceOf.ts';
import type { Stepper } from './steps/Stepper.ts';

/** A list that has been dropped for want of room is turned through again. */
const MAX_HELD_BYTES = 200_000_000;

/** Follows redirects. */
type Get = (url: string, options: { accepts(mediaType: string): boolean }) => Promise<Fetched>;

type LaterPages = Pick<RenderResult, 'further' | 'left'>;

/**
 * The pages that have no address of their own: those that steps lead to, and those that a script turns to. A scripted list is turned through in one go, and its later pages are
 * held until they are asked for, each by its state's address.
 */
export class States {
  readonly stepper: Stepper | undefined;
  readonly #rendering: Rendering;
  readonly #get: Get;
  readonly #signal: AbortSignal | undefined;
  /** By the address of a list's first page. */
  readonly #held = new LRUCache<string, LaterPages>({
    maxSize: MAX_HELD_BYTES,
    sizeCalculation: ({ further = [] }) => further.reduce((sum, { length }) => sum + length, 1000),
  });
  readonly #opening = new Map<string, Promise<LaterPages>>();

  constructor(rendering: Rendering, get: Get, signal?: AbortSignal, stepper?: Stepper) {
    this.stepper = stepper;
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
    if (number === 1) {
      const result = await this.stepper?.at(first);
      return result && this.#hold(first, result);
    }
    const { further = [], left } = this.#held.get(first) ?? (await this.#openOnce(first));
    const packed = further[number - 2];
    if (!packed && left) throw new InputError(`Its list could not be turned so far. ${left}`);
    if (!packed) return undefined;
    const html = this.#concealed(unpackSource(packed));
    return number > further.length
      ? { html, rendered: true, note: left }
      : { html: withSequel(html, withPageNumber(url, number + 1)), rendered: true };
  }

  #hold(url: string, result: RenderResult): RenderResult {
    const { further, left } = result;
    const html = this.#concealed(result.html);
    if (!further?.length) return { ...result, html, note: result.note ?? left };
    this.#held.set(url, { further, left });
    return { ...result, html: withSequel(html, withPageNumber(url, 2)) };
  }

  #concealed(html: string): string {
    return this.stepper?.login.conceal(html) ?? html;
  }

  #openOnce(first: string): Promise<LaterPages> {
    const opening = this.#opening.get(first) ?? this.#open(first).finally(() => this.#opening.delete(first));
    this.#opening.set(first, opening);
    return opening;
  }

  /** As after a pause, or for a page of the crawl before. */
  async #open(first: string): Promise<LaterPages> {
    const { further, left, note } =
      (await (partsOf(first).state ? this.stepper?.at(first) : this.#render(first))) ?? {};
    const later = { further, left: left ?? note };
    this.#held.set(first, later);
    return later;
  }

  async #render(url: string): Promise<RenderResult | undefined> {
    const fetched = await this.#get(url, { accepts: isHtml });
    if (fetched.status === 404 || fetched.status === 410) return undefined;
    if (!fetched.ok) throw new InputError(describeStatus(fetched.status));
    return this.#rendering.improve(
      { url: fetched.url, html: sourceOf(fetched)?.html ?? '' },
      this.#signal,
      true,
    );
  }
}
