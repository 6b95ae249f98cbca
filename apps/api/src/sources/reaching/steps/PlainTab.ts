import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { baseUrlOf, readDocument, type Document } from '../../../engine/html/index.ts';
import { InputError } from '../../../engine/InputError.ts';
import { isWebAddress } from '../../../engine/isWebAddress.ts';
import type { Page } from '../../../engine/Page.ts';
import { controlsOf, type Control } from '../../../engine/steps/controlsOf.ts';
import {
  submissionOf,
  submits,
  withChoice,
  withText,
  withTick,
  type Submission,
} from '../../../engine/steps/forms.ts';
import { scriptsOf } from '../../browser/signs.ts';
import { encodingOf } from '../../decodeText.ts';
import { PASSWORD_IN_ADDRESS } from '../../fetching/Credentials.ts';
import { followRedirects, type FetchOptions } from '../../fetching/Fetcher.ts';
import { ForbiddenError, type PoliteClient } from '../../fetching/PoliteClient.ts';
import type { Session } from '../../fetching/Session.ts';
import { mayBePage } from '../../mediaTypes.ts';
import { webAddress } from '../../webAddress.ts';
import { sourceOf } from '../sourceOf.ts';
import { NeedsScripts, type Shown, type Tab } from './Tab.ts';

/** After these redirects a browser posts again. */
const REPOSTING_STATUSES = [307, 308];
/** What a form's encoding escapes, besides all that is not printable ASCII. */
const ESCAPED = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~';
const HIDDEN_PASSWORD = '••••••••';

interface Post extends Pick<FetchOptions, 'body' | 'headers'> {
  hasPassword: boolean;
}

/** Takes steps with no browser: it follows links and sends forms. */
export class PlainTab implements Tab {
  readonly isLive = false;
  /** The page as it came, before anything was typed. */
  loaded: Page = { url: '', html: '' };
  /** If this is set, a page that has an address of its own is not fetched, and `address` is set to that. */
  stopsAtAddress = false;
  address: string | undefined;
  readonly #client: PoliteClient;
  readonly #session: Session;
  #shown: Shown = shownOf(this.loaded, 200);
  #encoding = 'UTF-8';
  /** The names of the fields that hold the password, which is not written into the page. */
  #passwordNames = new Set<string | undefined>();
  /** Whether something was typed or chosen that only a script can read. */
  #hasLooseField = false;

  constructor(client: PoliteClient, session: Session) {
    this.#client = client;
    this.#session = session;
  }

  get hasScripts(): boolean {
    return (
      scriptsOf(this.loaded.html).length > 0 || /<[^<>]*\son(click|change|submit)\s*=/i.test(this.loaded.html)
    );
  }

  async show(): Promise<Shown> {
    return this.#shown;
  }

  go(url: string): Promise<void> {
    return this.#load(url);
  }

  async fill(field: Control, text: string): Promise<void> {
    this.#edit(field, withText(this.#shown.document, field.node, text));
  }

  fillPassword(field: Control): Promise<void> {
    this.#passwordNames.add(field.clues.name);
    return this.fill(field, HIDDEN_PASSWORD);
  }

  async choose(menu: Control, option: number): Promise<void> {
    this.#edit(menu, withChoice(this.#shown.document, menu.node, option));
  }

  async press(control: Control): Promise<void> {
    const { document, controls, url } = this.#shown;
    const { node, form, clues } = control;
    if (clues.kind === 'box') return this.#edit(control, withTick(document, control, controls));
    if (this.#hasLooseField || isScripted(document, node)) throw new NeedsScripts();
    if (clues.kind === 'link') {
      const href = document.attribute(node, 'href')?.trim() ?? '';
      const target = URL.parse(href, baseUrlOf(document, url))?.href ?? '';
      if (/^(#|$)/.test(href) || !isWebAddress(target)) throw new NeedsScripts();
      return this.#load(target);
    }
    const pressed =
      clues.kind === 'button'
        ? control
        : controls.find((own) => own.form === form && submits(document, own.node));
    if (form === undefined || (pressed && !submits(document, pressed.node))) throw new NeedsScripts();
    const submission = submissionOf(document, url, form, pressed?.node);
    // A form that says neither where nor how it is sent is nearly always handled by a script, if there is one.
    const isBare =
      !submission.isPosted &&
      ['action', 'method'].every((name) => document.attribute(form, name) === undefined);
    const leadsNowhere = !isWebAddress(submission.url) || document.attribute(form, 'action') === '#';
    if (this.hasScripts && (isBare || leadsNowhere || isScripted(document, form))) throw new NeedsScripts();
    return this.#send(submission);
  }

  #edit({ node, form, clues }: Control, html: string): void {
    const { document, url, status } = this.#shown;
    this.#hasLooseField ||= form === undefined || !clues.name || isScripted(document, node);
    this.#shown = shownOf({ url, html }, status);
  }

  async #send({ url, isPosted, isMultipart, entries }: Submission): Promise<void> {
    const { document } = this.#shown;
    const isPassword = (node: number): boolean => this.#passwordNames.has(document.attribute(node, 'name'));
    const hasPassword = entries.some(({ node }) => isPassword(node));
    if (hasPassword && !isPosted) {
      if (this.hasScripts) throw new NeedsScripts();
      throw new InputError(PASSWORD_IN_ADDRESS);
    }
    const pairs = entries.map(({ node, name, value }) => [
      name,
      isPassword(node) ? this.#session.passwordFor(url) : value,
    ]);
    const encode = (text: string): string => percentEncodeAfterEncoding(this.#encoding, text, ESCAPED, true);
    const query = pairs.map((pair) => pair.map(encode).join('=')).join('&');
    if (!isPosted) return this.#load(`${url.split(/[?#]/, 1)[0]}?${query}`);

    const fields = new FormData();
    for (const [name, value] of pairs) fields.append(name, value);
    const sent = isMultipart
      ? new Response(fields)
      : new Response(query, { headers: { 'content-type': 'application/x-www-form-urlencoded' } });
    const { origin, href } = new URL(this.#shown.url);
    // Sites check these two against forgery.
    const referer = url.startsWith(`${origin}/`) ? href.split('#', 1)[0] : `${origin}/`;
    const headers = { ...Object.fromEntries(sent.headers), origin, referer };
    return this.#load(url, { body: new Uint8Array(await sent.arrayBuffer()), headers, hasPassword });
  }

  async #load(url: string, post?: Post): Promise<void> {
    if (this.stopsAtAddress && !post) {
      if (!(await this.#client.robots.allows(url))) throw new ForbiddenError();
      this.address = webAddress(url);
      return;
    }
    const session = this.#session;
    const fetched = await followRedirects(webAddress(url), async (hop) => {
      if (post?.hasPassword) session.passwordFor(hop);
      const reply = await this.#client.getOnce(hop, {
        ...post,
        session,
        accepts: mayBePage,
        readsErrors: true,
      });
      if (!REPOSTING_STATUSES.includes(reply.status)) post = undefined;
      return reply;
    });
    const source = sourceOf(fetched);
    if (!source && fetched.ok && fetched.bytes.length > 0)
      throw new InputError(`It leads to ${fetched.mediaType}, not to a page.`);
    const encoding = encodingOf(fetched.bytes, fetched.charset);
    this.#encoding = /^utf/i.test(encoding) ? 'UTF-8' : encoding;
    this.loaded = { url: fetched.url, html: source?.html ?? '' };
    this.#shown = shownOf(this.loaded, fetched.status);
    this.#passwordNames.clear();
    this.#hasLooseField = false;
  }
}

export function shownOf(page: Page, status: number): Shown {
  const document = readDocument(page);
  return { url: page.url, status, document, controls: controlsOf(document) };
}

function isScripted(document: Document, node: number): boolean {
  return document
    .attributes(node)
    .some(([name]) =>
      /^(on(click|change|submit)|hx-\w+|ng-(click|submit)|wire:|(@|v-on:|x-on:)(click|submit))/.test(name),
    );
}
