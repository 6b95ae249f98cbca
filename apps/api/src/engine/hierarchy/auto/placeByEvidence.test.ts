import { describe, expect, it } from 'vitest';
import {
  correction,
  link,
  linkList,
  list,
  ORIGIN,
  parentsByPath,
  siteOf,
  topicsByPath,
} from '../sites.fixture.ts';

const page = (title, body = '') => `<title>${title}</title><h1>${title}</h1>${body}`;
const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

describe('declarations', () => {
  const siteWith = (declaration) =>
    siteOf({
      '/': page('Home', linkList('/a/', '/b/')),
      '/a/': page('A', linkList('/a/item')),
      '/b/': page('B'),
      '/a/item': page('Item', declaration),
    });

  it.each([
    [
      `<nav class="breadcrumb">${linkList('/', '/b/', '/gone/', '/a/item')}</nav>`,
      'its breadcrumbs end at that page',
    ],
    ['<link rel="up" href="/b/">', 'its “up” link leads to that page'],
  ])('are believed against links and addresses: %s', (declaration, reason) => {
    const topic = topicsByPath(siteWith(declaration))['/a/item'];
    expect(topic).toMatchObject({ parent: `${ORIGIN}/b/`, unlinked: true });
    expect(topic.reasons[0]).toBe(reason);
    expect(topic.candidates[0].url).toBe(`${ORIGIN}/a/`);
  });

  it('give way to a correction', () => {
    const corrections = [correction('/a/item', '/')];
    expect(parentsByPath(siteWith('<link rel="up" href="/b/">'), { corrections })['/a/item']).toBe('/');
  });

  it('are ignored where they only lead home, to a page that does not link back', () => {
    expect(parentsByPath(siteWith(`<p class="breadcrumbs">${link('/')}</p>`))['/a/item']).toBe('/a/');
  });
});

it('is not misled by a short cut from the home page', () => {
  const menu = `<nav>${link('/')} ${link('/maps/')} ${link('/poetry/')}</nav>`;
  const shelf = (name) => [
    [`/${name}/`, page(name, menu + linkList(...range(4).map((n) => `/${name}/${n}.html`)))],
    ...range(4).map((n) => [`/${name}/${n}.html`, page(`Book ${n}`, menu)]),
  ];
  const home = page('Shop', `${menu}<p>New in: ${link('/poetry/2.html')}</p>`);
  const topics = topicsByPath(
    siteOf({ '/': home, ...Object.fromEntries([...shelf('maps'), ...shelf('poetry')]) }),
  );
  expect(topics['/poetry/'].parent).toBe(`${ORIGIN}/`);
  expect(topics['/poetry/2.html'].parent).toBe(`${ORIGIN}/poetry/`);
  expect(topics['/poetry/2.html'].candidates[0].url).toBe(`${ORIGIN}/`);
  expect(topics['/poetry/2.html'].reasons).toContain('its address lies under that of “poetry”');
});

describe('with addresses that say nothing', () => {
  const at = (id) => `/?id=${id}`;
  const tree = { 1: [11, 12, 13], 2: [21, 22, 23] };
  const expected = Object.fromEntries([
    ['/', null],
    ...Object.entries(tree).flatMap(([top, ids]) => [[at(top), '/'], ...ids.map((id) => [at(id), at(top)])]),
  ]);
  const siteBy = (sourceOf) =>
    siteOf(Object.fromEntries(Object.keys(expected).map((path) => [path, sourceOf(path)])));
  const everything = link('/') + linkList(...Object.keys(expected).slice(1));

  it('follows a nested menu that every page has, and says so', () => {
    const menu = list(...Object.entries(tree).map(([top, ids]) => link(at(top)) + linkList(...ids.map(at))));
    const pages = siteBy((path) => page(path === at(1) ? 'Guides' : `ページ${path}`, menu));
    expect(parentsByPath(pages)).toEqual(expected);
    expect(topicsByPath(pages)[at(12)].reasons[0]).toBe(
      'listed under “Guides” in 8 menus or tables of contents',
    );
  });

  it('follows section numbers', () => {
    const titleOf = (path) =>
      path === '/' ? 'Buch' : `Abschnitt ${[...path.slice(at('').length)].join('.')}. Text`;
    expect(parentsByPath(siteBy((path) => page(titleOf(path), everything)))).toEqual(expected);
  });

  it.each([
    ['by its separators', (steps) => `<div>${steps.map((step) => link(step)).join(' › ')}</div>`],
    ['by how it grows', (steps) => `<div class="where">${linkList(...steps)}</div>`],
  ])('knows an unmarked trail %s', (_, trailOf) => {
    // Both sections list every item, so only the trails tell them apart.
    const items = Object.values(tree).flat().map(at);
    const listOn = (path) =>
      linkList(...(path === '/' ? [at(1), at(2)] : expected[path] === '/' ? items : []));
    const stepsTo = (path) => (expected[path] ? [...stepsTo(expected[path]), expected[path]] : []);
    expect(parentsByPath(siteBy((path) => page('Page', trailOf(stepsTo(path)) + listOn(path))))).toEqual(
      expected,
    );
  });
});

it('does not take the numbers of releases for those of sections', () => {
  const pages = siteOf({
    '/': page('Releases', linkList('/a', '/b')),
    '/a': page('Release 3.2 notes', `<p>This release was followed by ${link('/b')}</p>`),
    '/b': page('Release 3.2.1 notes'),
  });
  expect(parentsByPath(pages)['/b']).toBe('/');
});

it('keeps translations under their own language', () => {
  const tree = { home: ['shop', 'about'], shop: ['hat', 'cap'], about: [], hat: [], cap: [] };
  const at = (language, name) => (language === 'en' && name === 'home' ? '/' : `/${name}-${language}`);
  const pagesIn = (language, other) =>
    Object.entries(tree).map(([name, children]) => [
      at(language, name),
      `<html lang="${language}"><p>${link(at(other, name))}</p>${linkList(...children.map((child) => at(language, child)))}`,
    ]);
  expect(
    parentsByPath(siteOf(Object.fromEntries([...pagesIn('en', 'fr'), ...pagesIn('fr', 'en')]))),
  ).toMatchObject({
    '/home-fr': '/',
    '/shop-fr': '/home-fr',
    '/about-fr': '/home-fr',
    '/hat-fr': '/shop-fr',
    '/hat-en': '/shop-en',
  });
});

describe('where every book is listed by its subject and by its author', () => {
  const books = range(4).flatMap((subject) =>
    range(6).map((author) => ({ subject, author, path: `/b${subject}${author}` })),
  );
  const listsBy = (kind, count) =>
    range(count).map((n) => {
      const paths = books.filter((book) => book[kind] === n).map(({ path }) => path);
      return [`/${kind}${n}`, page(`${kind} ${n}`, `<div class="${kind}">${linkList(...paths)}</div>`)];
    });
  const lists = [...listsBy('subject', 4), ...listsBy('author', 6)];
  const library = (headOf = () => '') =>
    siteOf({
      '/': page('Library', linkList(...lists.map(([path]) => path))),
      ...Object.fromEntries([...lists, ...books.map((book) => [book.path, headOf(book) + page('A book')])]),
    });
  const countUnder = (kind, parents) =>
    books.filter((book) => parents[book.path] === `/${kind}${book[kind]}`).length;

  it('is less sure of the books than of the lists, and offers the other list next', () => {
    const topics = topicsByPath(library());
    expect(topics['/b23'].confidence).toBeLessThan(topics['/subject2'].confidence);
    expect([topics['/b23'].parent, topics['/b23'].candidates[0].url].sort()).toEqual([
      `${ORIGIN}/author3`,
      `${ORIGIN}/subject2`,
    ]);
  });

  it.each(['subject', 'author'])('learns from two corrections that books go under their %s', (kind) => {
    const corrections = [books[0], books[7]].map((book) => correction(book.path, `/${kind}${book[kind]}`));
    expect(countUnder(kind, parentsByPath(library(), { corrections }))).toBe(24);
  });

  it.each(['subject', 'author'])('learns the same from some books that declare their %s', (kind) => {
    const up = (book) =>
      books.indexOf(book) % 5 === 0 ? `<link rel="up" href="/${kind}${book[kind]}">` : '';
    expect(countUnder(kind, parentsByPath(library(up)))).toBe(24);
  });
});
