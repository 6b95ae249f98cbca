import type { Page as Tab } from 'playwright-core';
import { readDocument, sheetsNamedBy } from '../../apps/api/src/engine/html/index.ts';

export const DESKTOP_WINDOW = { width: 1280, height: 800 };
const ADDRESS = 'http://page.invalid/';

/**
 * For each text of a page, whether it is on the screen and whether it is struck out: by the engine, and by Chromium.
 * No script runs and nothing is loaded, so both take the page's linked sheets to be empty.
 */
export async function seenInChromium(tab: Tab, html: string) {
  const sheets = Object.fromEntries(sheetsNamedBy(html, ADDRESS).map((address) => [address, '']));
  const page = readDocument({ url: ADDRESS, html, sheets }).inSight('all');
  const texts = [...Array(page.size).keys()].filter(
    (node) =>
      page.isText(node) && !/^(title|option|textarea|noscript|xmp)$/.test(page.name(page.parent(node))),
  );
  const marked = texts.map(
    (node, index) =>
      `<!--text ${index}-->${html.slice(page.start(node), texts[index + 1] && page.start(texts[index + 1]))}`,
  );
  const body = html.slice(0, texts[0] && page.start(texts[0])) + marked.join('');

  await tab.unrouteAll();
  await tab.route('**/*', (route) =>
    route.request().url() === ADDRESS
      ? route.fulfill({
          body,
          contentType: 'text/html; charset=utf-8',
          headers: {
            'content-security-policy': "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'",
          },
        })
      : route.abort(),
  );
  await tab.goto(ADDRESS, { waitUntil: 'domcontentloaded' });
  const found = new Map(await tab.evaluate(`(${lookAtTexts})()`));
  return texts.map((node, index) => ({
    text: page.text(node),
    engine: {
      shown: !page.looks(node, 'hidden') && !page.looks(node, 'folded'),
      struck: page.isStruck(node),
    },
    chromium: found.get(index) ?? { shown: false, struck: false },
  }));
}

/** Runs in the page. A text is shown if some of it is painted in an area of more than a pixel. */
function lookAtTexts() {
  document.documentElement.className = document.documentElement.className.replace(/\bno-?js\b/, 'js');
  for (const details of document.querySelectorAll('details')) details.open = true;
  const looks = [];
  const comments = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT);
  while (comments.nextNode()) {
    const { data, nextSibling: text, parentElement } = comments.currentNode as Comment;
    if (!/^text \d+$/.test(data) || !text || !parentElement) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { width, height, right, bottom } = range.getBoundingClientRect();
    let shown = width > 0 && height > 0 && right > 0 && bottom + scrollY > 0;
    shown &&= getComputedStyle(parentElement).visibility === 'visible';
    let struck = false;
    for (let element = parentElement; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      const isClipped =
        (/absolute|fixed/.test(style.position) && /^rect\(([01]px,? ?){4}\)$/.test(style.clip)) ||
        /^inset\((50|100)%\)$/.test(style.clipPath) ||
        (style.overflow === 'hidden' &&
          style.display !== 'inline' &&
          element.clientWidth <= 1 &&
          element.clientHeight <= 1);
      if (isClipped || style.opacity === '0') shown = false;
      struck ||= style.textDecorationLine.includes('line-through');
    }
    looks.push([Number(data.slice('text '.length)), { shown, struck }]);
  }
  return looks;
}
