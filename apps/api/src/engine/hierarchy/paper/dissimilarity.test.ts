import { describe, expect, it } from 'vitest';
import { siteOf } from '../sites.fixture.ts';
import { summarizePage } from '../summary/summarizePage.ts';
import {
  contentDissimilarity,
  directoryDissimilarity,
  pathOf,
  semanticDissimilarity,
} from './dissimilarity.ts';

const termsIn = (html) => summarizePage({ url: 'https://site.example/', html }).terms;
const betweenTexts = (u, v) => contentDissimilarity(termsIn(u), termsIn(v));
const betweenPaths = (u, v) =>
  directoryDissimilarity(pathOf(`https://site.example${u}`), pathOf(`https://site.example${v}`));

describe('content dissimilarity', () => {
  it('is the share of distinct words that only one page has', () => {
    expect(betweenTexts('<p>red green blue red</p>', '<p>Green, <b>blue</b> &amp; grey black</p>')).toBe(
      1 - 2 / 5,
    );
  });

  it('ignores markup and scripts', () => {
    expect(betweenTexts('<p class="a">café</p><script>one</script>', '<h1>CAF&Eacute;</h1>')).toBe(0);
  });

  it('compares unspaced scripts by their characters', () => {
    expect(betweenTexts('<p>東京大学</p>', '<p>京都大学</p>')).toBe(1 - 3 / 5);
  });

  it('is estimated closely for pages with thousands of words', () => {
    const words = (from, to) => Array.from({ length: to - from }, (_, i) => `word${from + i}`).join(' ');
    expect(betweenTexts(words(0, 3000), words(1000, 4000))).toBeCloseTo(1 - 2000 / 4000, 1);
    expect(betweenTexts(words(0, 3000), words(0, 150))).toBeCloseTo(1 - 150 / 3000, 1);
  });
});

describe('directory dissimilarity', () => {
  it.each([
    ['/a/b/c.html', '/a/b/d.html', 1 - 4 / 6],
    ['/a/', '/a/b/c.html', 1 - 2 / 5],
    ['/a/', '/a/index.html', 0],
    ['/', '/a/b.html', 1],
    ['/x/b/c.html', '/y/b/c.html', 1],
  ])('counts the leading segments that %s and %s share', (u, v, expected) => {
    expect(betweenPaths(u, v)).toBeCloseTo(expected);
  });
});

it('weighs content by λ and directories by the rest', () => {
  const pages = siteOf({ '/a/b.html': 'one two', '/a/c.html': 'two three four' }).map(summarizePage);
  expect(semanticDissimilarity(pages, 0.2)(0, 1)).toBeCloseTo(0.2 * (3 / 4) + 0.8 * (1 / 2));
});
