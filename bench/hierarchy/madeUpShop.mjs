// A made-up shop of 100,000 pages and about 5 million links.

import { times } from '../support/times.mjs';

export const PAGES = 100_000;
const CHILDREN = 20;
const RELATED = 10;
const WORDS = 300;
const VOCABULARY = 20_000;

let seed = 1;
/** Park and Miller's generator, so that every run has the same site. */
function randomBelow(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

export const urlOf = (page) => `https://shop.example/catalogue?id=${page}`;
export const parentOf = (page) => Math.floor((page - 1) / CHILDREN);
const childrenOf = (page) => times(CHILDREN, (i) => page * CHILDREN + i + 1).filter((child) => child < PAGES);
const listOf = (kind, pages) =>
  `<ul class="${kind}">${pages.map((page) => `<li><a href="${urlOf(page)}">Item</a></li>`).join('')}</ul>`;

/** No breadcrumbs and no folders: a main menu, a menu of siblings, the children, and random related pages. */
export function htmlOf(page) {
  const siblings = page === 0 ? [] : childrenOf(parentOf(page));
  return `<title>Item ${page}</title>
    <nav>${listOf('menu', childrenOf(0))}${listOf('siblings', siblings)}</nav>
    <p>${times(WORDS, () => `w${randomBelow(VOCABULARY)}`).join(' ')}</p>
    ${listOf('children', childrenOf(page))}${listOf(
      'related',
      times(RELATED, () => randomBelow(PAGES)),
    )}`;
}
