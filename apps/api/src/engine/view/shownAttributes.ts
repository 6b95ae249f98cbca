import { LAZY_ATTRIBUTES, sourceSetOf, type Document } from '../html/index.ts';
import { ADDRESS_ATTRIBUTES, PAINT_ATTRIBUTES } from './allowList.ts';
import { assetAddress, mediaAddress, type Assets } from './assetAddress.ts';
import { LINK_ATTRIBUTE, rewriteStyles, settledMedia } from './rewriteStyles.ts';

type Attributes = Map<string, string>;

const PANE_PIXELS = 1000;

const FIELDS = new Set(['input', 'select', 'textarea']);

export function sourceRangeOf(document: Document, node: number): string {
  return `${document.start(node)}-${document.end(node)}`;
}

/** An element's attributes, changed so that it loads only through `assets` and leads nowhere. */
export function shownAttributes(document: Document, node: number, assets: Assets): Attributes {
  const name = document.name(node);
  // Of two attributes with one name, browsers keep the first.
  const attributes = new Map(document.attributes(node).reverse());

  if (name === 'img' || name === 'source') loadLazyImage(attributes);
  for (const key of ADDRESS_ATTRIBUTES) change(attributes, key, (value) => mediaAddress(value, assets));
  for (const key of ['style', ...PAINT_ATTRIBUTES]) {
    change(attributes, key, (css) => rewriteStyles(css, assets.baseUrl, assets.assetUrl));
  }
  change(attributes, 'srcset', (srcset) => rewriteSrcset(srcset, assets));
  rewriteHref(name, attributes, assets);

  const loadsLate = attributes.get('onload')?.includes('media');
  if (name === 'link' || name === 'style')
    change(attributes, 'media', (queries) => (loadsLate ? 'all' : settledMedia(queries)));
  if (name === 'link') attributes.set('rel', 'stylesheet');
  if (name === 'video' || name === 'source') attributes.delete('src');
  // Outside a dialog, submitting such a form does nothing.
  if (name === 'form') attributes.set('method', 'dialog');
  if (FIELDS.has(name)) attributes.set('inert', '');
  // The page is shown on our origin, so a browser might fill such a field with the viewer's own password.
  if (name === 'input' && attributes.get('type')?.toLowerCase() === 'password') {
    attributes.set('type', 'text').delete('value');
  }
  return attributes.set('data-source', sourceRangeOf(document, node));
}

function change(attributes: Attributes, key: string, rewrite: (value: string) => string | undefined): void {
  const value = attributes.get(key);
  const rewritten = value && rewrite(value);
  if (rewritten) attributes.set(key, rewritten);
  else attributes.delete(key);
}

function loadLazyImage(attributes: Attributes): void {
  const found = LAZY_ATTRIBUTES.filter(([lazy]) => /[./]/.test(attributes.get(lazy) ?? ''));
  if (found.length === 0) return;
  // The placeholder may be in either attribute, and is often transparent until the script fades the image in.
  attributes.delete('srcset');
  attributes.set('style', `opacity:1;${attributes.get('style') ?? ''}`);
  for (const [lazy, real] of found) {
    attributes.set(real, attributes.get(lazy) ?? '');
    attributes.delete(lazy);
  }
}

/** Keeps the one size that suits a pane, so that a crawl need not store an image in all of them. */
function rewriteSrcset(srcset: string, assets: Assets): string | undefined {
  const [best] = sourceSetOf(srcset).sort((one, other) => misfitOf(one.size) - misfitOf(other.size));
  const shown = best && mediaAddress(best.address, assets);
  return shown && `${shown} ${best.size}`.trim();
}

function misfitOf(size: string): number {
  return Math.abs((parseFloat(size) || 1) / (size.endsWith('w') ? PANE_PIXELS : 1) - 1);
}

function rewriteHref(name: string, attributes: Attributes, assets: Assets): void {
  const href = attributes.get('href') ?? attributes.get('xlink:href');
  if (href === undefined) return;
  if (name === 'a') attributes.set(LINK_ATTRIBUTE, href);
  attributes.set('href', href);
  change(attributes, 'href', () => {
    if (name === 'link') return assetAddress(href, assets);
    if (name === 'image') return mediaAddress(href, assets);
    if (name === 'use') return href.startsWith('#') ? href : assetAddress(href, assets);
    return undefined;
  });
}
