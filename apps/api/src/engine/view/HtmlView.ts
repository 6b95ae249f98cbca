import { escapeAttribute, escapeText } from 'entities/escape';
import { isStylesheet, ROOT, type Document } from '../html/index.ts';
import { ALLOWED_ELEMENTS, isCustomElement, sanitise, VOID_ELEMENTS } from './allowList.ts';
import type { Assets } from './assetAddress.ts';
import { escapeCssCharacter, LINK_ATTRIBUTE, rewriteStyles } from './rewriteStyles.ts';
import { shownAttributes } from './shownAttributes.ts';

/** These go with all that they hold. Any other element that is not allowed is shown as a `span`. */
const DROPPED = new Set([
  ...['script', 'template', 'meta', 'base', 'noembed', 'noframes', 'datalist', 'param', 'track', 'area'],
  ...['iframe', 'frame', 'embed', 'audio', 'foreignobject', 'filter', 'desc', 'metadata'],
]);
const PREFORMATTED = new Set(['xmp', 'listing', 'plaintext']);

/** Comments, declarations and stray tags: what lies between a document's nodes, apart from text. */
const MARKUP = /<!--[^]*?(?:--!?>|$)|<[a-z/!?][^>]*(?:>|$)/gi;
/** Marks what values leave out, which the view then hides even if it lacks the sheet that does. */
const HIDDEN_ATTRIBUTE = 'data-unseen';
const ATTRIBUTE_NAME = /^[\w-]+$/;

/** Writes a document out again, from the same tree that extraction sees, so that the two agree on offsets. */
export class HtmlView {
  readonly #document: Document;
  readonly #assets: Assets;
  readonly #customElements = new Set<string>();
  readonly #parts: string[] = [];

  constructor(document: Document, assets: Assets) {
    this.#document = document.inSight('all');
    this.#assets = assets;
  }

  render(): string {
    this.#writeContent(ROOT);
    const html = sanitise(this.#parts.join(''), this.#customElements);
    return doctypeOf(this.#document.source) + this.#linkStyle() + html.trimStart();
  }

  /** What browsers do for links with an `href`. As the first layer, it gives way to all of the page's styles. */
  #linkStyle(): string {
    const [body] = this.#document.elements('body');
    const given = body === undefined ? undefined : this.#document.attribute(body, 'link');
    const colour = given && /^#?\w+$/.test(given) ? `color:${given};` : '';
    return `<style>@layer links{a[${LINK_ATTRIBUTE}]{color:LinkText;${colour}text-decoration:underline}[${HIDDEN_ATTRIBUTE}]{display:none!important}}</style>`;
  }

  #writeContent(node: number): void {
    const document = this.#document;
    let written = document.contentStart(node);
    for (const child of document.children(node)) {
      this.#writeGap(written, document.start(child));
      if (document.isText(child)) this.#writeText(document.rawContent(child));
      else if (this.#isShown(child)) this.#writeElement(child);
      written = document.end(child);
    }
    this.#writeGap(written, document.contentEnd(node));
  }

  /** Whitespace and the text of drawings have no nodes, and still show. */
  #writeGap(start: number, end: number): void {
    if (start < end) this.#writeText(this.#document.source.slice(start, end).replace(MARKUP, ''));
  }

  #writeText(source: string): void {
    this.#parts.push(source.replaceAll('<', '&lt;'));
  }

  #isShown(node: number): boolean {
    const document = this.#document;
    const name = document.name(node);
    if (name === 'link') return isStylesheet(document, node);
    // With no text, it is a counter, or a copy of the lazy image beside it.
    if (name === 'noscript' && document.elements('img', node).length > 0 && document.text(node) === '') {
      return document.name(node - 1) !== 'img' && document.name(document.parent(node)) !== 'head';
    }
    return !DROPPED.has(name);
  }

  #writeElement(node: number): void {
    const document = this.#document;
    // Browsers would end the head at the `span` that stands for it.
    if (document.name(node) === 'noscript' && document.name(document.parent(node)) === 'head') {
      return this.#writeContent(node);
    }
    const name = this.#shownName(document.name(node));
    const attributes = [...shownAttributes(document, node, this.#assets)]
      .filter(([key]) => ATTRIBUTE_NAME.test(key))
      .map(([key, value]) => ` ${key}="${escapeAttribute(value)}"`);
    if (this.#hidesText(node)) attributes.push(` ${HIDDEN_ATTRIBUTE}="true"`);
    this.#parts.push(`<${name}${attributes.join('')}>`);

    if (name === 'style') this.#parts.push(this.#styleText(document.rawContent(node)));
    else if (document.name(node) === 'xmp') this.#parts.push(escapeText(document.rawContent(node)));
    else this.#writeContent(node);
    if (!VOID_ELEMENTS.includes(name)) this.#parts.push(`</${name}>`);
  }

  #hidesText(node: number): boolean {
    const document = this.#document;
    return (
      document.looks(node, 'hidden') &&
      !document.looks(document.parent(node), 'hidden') &&
      document.text(node) !== ''
    );
  }

  #shownName(name: string): string {
    if (ALLOWED_ELEMENTS.has(name)) return name;
    if (!isCustomElement(name)) return PREFORMATTED.has(name) ? 'pre' : 'span';
    this.#customElements.add(name);
    return name;
  }

  /** Inside SVG, browsers look for tags and entities in a `style` element, so it is left with none. */
  #styleText(source: string): string {
    const css = source.replace(/<!\[CDATA\[|\]\]>/g, '');
    const { baseUrl, assetUrl } = this.#assets;
    return rewriteStyles(css, baseUrl, assetUrl).replace(
      /\\[^<&]|\\?([<&])(?=[\w/!?#])/g,
      (match, character) => (character ? escapeCssCharacter(character) : match),
    );
  }
}

/** The doctype decides between standards and quirks mode, and only counts before all content. */
function doctypeOf(source: string): string {
  const doctype = /<!doctype\s[\w\s"'/.:+-]{1,300}>/i.exec(source);
  const isFirst =
    doctype &&
    source
      .slice(0, doctype.index)
      .replace(/<!--[^]*?(?:-->|$)|<\?xml[^<>]*>/g, '')
      .trim() === '';
  return isFirst ? doctype[0] : '';
}
