import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache/raw';
import { partsOf } from '../../engine/fragments.ts';
import { InputError } from '../../engine/InputError.ts';
import { isFromJson } from '../../engine/isFromJson.ts';
import type { Page } from '../../engine/Page.ts';
import { describeStatus } from '../fetching/Fetcher.ts';
import type { Session } from '../fetching/Session.ts';
import { withSequel } from '../sequel.ts';
import { findBrowser } from './findBrowser.ts';
import type { OpenPage } from './OpenPage.ts';
import type { Renderer } from './Renderer.ts';
import type { RenderOptions } from './RenderOptions.ts';
import type { Rendered } from './renderPage.ts';
import { RenderSampler } from './RenderSampler.ts';
import { hasScriptedPager, looksEmpty, offersMore, scriptsOf } from './signs.ts';
import { unlessAborted } from './unlessAborted.ts';

const SEEMS_TO_NEED_SCRIPTS = 'This page looks empty, and may need JavaScript.';
const SEEMS_TO_HAVE_PAGES = 'This page seems to have further pages, which only its scripts turn to.';
const NO_BROWSER = 'No browser is installed. Install Chromium, or name one with --browser, and try again.';
const SIMILAR_PAGES_FAILED = `${SEEMS_TO_NEED_SCRIPTS} It was not rendered, since pages like it could not be.`;

/** The wait before the one retry of a page whose site was busy or gave an error. */
const RETRY_WAIT_MS = 2000;

export interface RenderResult extends Partial<Pick<Rendered, 'further' | 'left' | 'dataSource'>> {
  html: string;
  /** Whether `html` is the browser's. If so, it can change while the page's source stays the same. */
  rendered: boolean;
  /** Why the page may lack something that a visitor sees. */
  note?: string;
  /** Where the script of an otherwise empty page sends its visitors. */
  redirect?: string;
}

/** Gives a crawl's pages what their scripts would add. The browser is loaded and started only when needed. */
export class Rendering {
  readonly #options: RenderOptions;
  readonly #browserPath: string | undefined;
  readonly #sampler = new RenderSampler();
  /** Kinds of empty page whose samples failed to render. Their other pages are not rendered, and get a note that says so. */
  readonly #failedKinds = new LRUCache<string, true>({ max: 1000 });
  readonly #closed = new AbortController();
  #renderer: Promise<Renderer> | undefined;

  constructor(options: RenderOptions) {
    this.#options = options;
    this.#browserPath = options.browserPath ?? findBrowser();
  }

  /** Why no page can be rendered, if that is so. */
  get obstacle(): string | undefined {
    if (this.#options.mode === 'never') return 'Rendering is turned off.';
    return this.#browserPath ? undefined : NO_BROWSER;
  }

  get isAlways(): boolean {
    return this.#options.mode === 'always';
  }

  /** Opens a fetched page for steps to be taken in it. */
  async inBrowser<Result>(
    page: Page,
    session: Session,
    signal: AbortSignal | undefined,
    work: (open: OpenPage) => Promise<Result>,
  ): Promise<Result> {
    if (!this.#browserPath) throw new InputError(NO_BROWSER);
    const [renderer, stop] = await this.#rendererAt(this.#browserPath, signal);
    return unlessAborted(renderer.withPage(page, loginOf(session), stop, work), stop);
  }

  /** All that a page has to show once steps have been taken in it. */
  async read(open: OpenPage): Promise<RenderResult> {
    const { readWhole } = await import('./renderPage.ts');
    const page = { url: open.tab.url(), html: '' };
    open.traffic.endSteps();
    open.renew();
    return improvedBy(await readWhole(open, page, this.#options.maxPages), page, true);
  }

  /**
   * A page that cannot be rendered comes back as it was, with a note. One at a route has nothing of its own without a
   * browser, so it throws the cause instead. With `insists`, it is rendered whatever others of its kind have gained.
   */
  async improve(page: Page, signal?: AbortSignal, insists = false): Promise<RenderResult> {
    const isRoute = partsOf(page.url).route !== '';
    const result = await this.#improve(page, signal, insists || isRoute);
    if (isRoute && !result.rendered && result.note) throw new InputError(result.note);
    return result;
  }

  async #improve(page: Page, signal: AbortSignal | undefined, insists: boolean): Promise<RenderResult> {
    const mode = insists && this.#options.mode === 'auto' ? 'always' : this.#options.mode;
    const path = this.#browserPath;
    const asFetched = { html: page.html, rendered: false };
    const scripts = scriptsOf(page.html);
    if (scripts.length === 0 && this.#options.mode !== 'always') return asFetched;
    if (isFromJson(page.html)) return asFetched;

    const isEmpty = looksEmpty(page.html);
    if (mode === 'never' || !path) {
      const reason = this.obstacle;
      if (isEmpty) return { ...asFetched, note: `${SEEMS_TO_NEED_SCRIPTS} ${reason}` };
      if (hasScriptedPager(page.html)) return { ...asFetched, note: `${SEEMS_TO_HAVE_PAGES} ${reason}` };
      return mode === 'always' || insists
        ? { ...asFetched, note: `This page was not rendered. ${reason}` }
        : asFetched;
    }

    const isSuspect = isEmpty || offersMore(page.html) || hasScriptedPager(page.html);
    const key = [sectionOf(page.url), isEmpty, isSuspect, ...scripts].join(' ');
    const render = (): Promise<Rendered> => this.#render(path, page, signal);
    const rendering = mode === 'always' ? render() : this.#sampler.ifWorthIt({ key, isSuspect }, render);
    const improved = await rendering.then(
      (rendered) =>
        rendered && improvedBy(rendered, page, mode === 'always' || rendered.additions.length > 0),
      (error: unknown) => {
        signal?.throwIfAborted();
        if (!(error instanceof InputError)) throw error;
        return { ...asFetched, note: `This page lacks what its scripts add. ${error.message}` };
      },
    );
    if (improved?.note && isEmpty) this.#failedKinds.set(key, true);
    return (
      improved ?? (this.#failedKinds.has(key) ? { ...asFetched, note: SIMILAR_PAGES_FAILED } : asFetched)
    );
  }

  async close(): Promise<void> {
    this.#closed.abort(new InputError('The crawl had ended.'));
    await (await this.#renderer)?.close();
  }

  async #rendererAt(path: string, signal?: AbortSignal): Promise<[Renderer, stop: AbortSignal]> {
    const stop = AbortSignal.any([this.#closed.signal, ...(signal ? [signal] : [])]);
    stop.throwIfAborted();
    this.#renderer ??= import('./Renderer.ts').then(({ Renderer }) => new Renderer(path, this.#options));
    return [await this.#renderer, stop];
  }

  async #render(path: string, page: Page, signal?: AbortSignal): Promise<Rendered> {
    const [renderer, stop] = await this.#rendererAt(path, signal);
    const rendered = await unlessAborted(renderer.render(page, stop), stop);
    if (!rendered.setback) return rendered;
    await unlessAborted(sleep(RETRY_WAIT_MS), stop);
    return unlessAborted(renderer.render(page, stop), stop);
  }
}

export function loginOf(session: Session): Pick<RenderOptions, 'headersFor' | 'browserLogin'> {
  return { headersFor: (url) => session.headersFor(url), browserLogin: () => session.browserLogin };
}

/** Whether a note says that the site failed to give a page's scripts their data. */
export function isSetback(note: string): boolean {
  return /^This page may be incomplete\. \S+: /.test(note);
}

function improvedBy(rendered: Rendered, page: Page, isKept: boolean): RenderResult {
  const { redirect, next, further, left, dataSource } = rendered;
  const html = next ? withSequel(rendered.html, next) : rendered.html;
  const improved = isKept
    ? { html, rendered: true, further: further.length > 0 ? further : undefined, left, dataSource }
    : { html: page.html, rendered: false };
  if (redirect && looksEmpty(rendered.html)) return { ...improved, redirect };
  const note = noteOn(rendered, isKept);
  return note ? { ...improved, note } : improved;
}

function noteOn(
  { html, additions, isCut, lacksColumns, setback, forbidden, refusal }: Rendered,
  isKept: boolean,
): string | undefined {
  if (setback) return `This page may be incomplete. ${setback.url}: ${describeStatus(setback.status)}`;
  if (isCut && isKept) return 'This page kept loading more. What had come by the limit is kept.';
  if (lacksColumns)
    return 'This page has a table with further columns, which it draws only when scrolled sideways.';
  const byRobots = forbidden && `The site's robots.txt does not allow ${forbidden}.`;
  const obstacle = byRobots ?? refusal;
  if (obstacle && looksEmpty(html)) return `This page looks empty even in a browser. ${obstacle}`;
  return byRobots && additions.length === 0 ? `This page may be incomplete. ${byRobots}` : undefined;
}

/** Pages of one section and one depth, with the same parameters, are mostly made from one template. */
function sectionOf(url: string): string {
  const { host, pathname, searchParams } = new URL(url);
  const segments = pathname.split('/').filter(Boolean);
  const section = segments.length > 1 ? segments[0].replace(/\d+/g, '') : '';
  return [host, section, segments.length, ...searchParams.keys()].join('/');
}
