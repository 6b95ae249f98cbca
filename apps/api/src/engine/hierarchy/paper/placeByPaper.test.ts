import { describe, expect, it } from 'vitest';
import { bareLinks, parentsByPath, siteOf } from '../sites.fixture.ts';

describe('construction', () => {
  // Content: home–news 1/2, news–phone 1, home–shop 3/4, shop–phone 2/3.
  // Directories: home–news 1, news–phone 1/2, home–shop 1, shop–phone 1.
  const pages = siteOf({
    '/': `a b ${bareLinks('/news/', '/shop/')}`,
    '/news/': `a ${bareLinks('/news/phone.html')}`,
    '/shop/': `b c d ${bareLinks('/news/phone.html')}`,
    '/news/phone.html': 'c',
  });
  const parentOfPhone = (options) => parentsByPath(pages, options)['/news/phone.html'];

  it('breaks a tie of breadth-first search by document order', () => {
    expect(parentOfPhone({ method: 'bfs' })).toBe('/news/');
    const swapped = pages.with(0, { ...pages[0], html: bareLinks('/shop/', '/news/') });
    expect(parentsByPath(swapped, { method: 'bfs' })['/news/phone.html']).toBe('/shop/');
  });

  it('takes the path of least dissimilarity, as λ weighs it', () => {
    expect(parentOfPhone({ method: 'sps', lambda: 1 })).toBe('/shop/'); // 17/12 against 18/12
    expect(parentOfPhone({ method: 'sps', lambda: 0 })).toBe('/news/'); // 3/2 against 2
  });
});

describe('refinement', () => {
  // The short cut of the paper's Figure 2. With λ = 1/2, the path to one.html costs 1 from the home page and
  // 1 + 3/4 through devices, which prime to 4/7 and 1. Its siblings cost (3/4 + 1) / 2 under the home page
  // and 1/4 under devices, which prime to 1 and 2/7. So devices wins while γ < 5/8.
  const pages = siteOf({
    '/': `home ${bareLinks('/devices/', '/events/', '/devices/one.html')}`,
    '/devices/': `devices ${bareLinks('one.html', 'two.html')}`,
    '/events/': 'events',
    '/devices/one.html': 'handheld',
    '/devices/two.html': 'handheld',
  });
  const parentOfOne = (options) => parentsByPath(pages, options)['/devices/one.html'];

  it('moves a page from a short cut to where its siblings are like it', () => {
    expect(parentOfOne({ method: 'sps' })).toBe('/');
    expect(parentOfOne({ method: 'sps-ref' })).toBe('/devices/');
  });

  it('never moves a page under its own descendant', () => {
    // By siblings alone, a would be best under b, beside c, which has the same words.
    const chain = siteOf({
      '/': bareLinks('/a'),
      '/a': `x ${bareLinks('/b')}`,
      '/b': bareLinks('/c', '/a'),
      '/c': 'x',
    });
    expect(parentsByPath(chain, { method: 'sps-ref', gamma: 0 })).toEqual({
      '/': null,
      '/a': '/',
      '/b': '/a',
      '/c': '/b',
    });
  });

  it('weighs the path against the siblings by γ', () => {
    expect(parentOfOne({ method: 'sps-ref', gamma: 0.62 })).toBe('/devices/');
    expect(parentOfOne({ method: 'sps-ref', gamma: 0.63 })).toBe('/');
  });
});
