import { read } from './read.ts';
import type { ReadOptions } from './readPage.ts';

export const jsonLd = (data: object) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

export const PROSE = [1, 2, 3, 4, 5]
  .map(
    (step) =>
      `<p>Step ${step} of the work takes most of a morning, because the wood has to rest in a dry room, away from the stove and the window, before anything else can be done with it.</p>`,
  )
  .join('');

export const BUY = '<button>Add to cart</button>';

/** A page of a made-up site, with a menu and a footer around its main part. */
export function pageOf(title: string, main: string, { head = '', lang = 'en-US', path = '/page' } = {}) {
  return {
    url: `https://timber.example${path}`,
    html: `<!doctype html><html lang="${lang}"><head><title>${title} | Timber</title>${head}</head><body>
      <header><a href="/">Timber</a><nav><a href="/about">Company</a> <a href="/cart">Cart $0.00</a></nav>
      <p>Free shipping over $75</p></header>
      <main><h1>${title}</h1>${main}</main>
      <footer><p>Since 2 May 2001</p><p>Designed by Pixel Mill</p></footer></body></html>`,
  };
}

export function rowOf(title: string, main: string, options: Parameters<typeof pageOf>[2] & ReadOptions = {}) {
  return read(pageOf(title, main, options), options);
}
