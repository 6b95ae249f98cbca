import { expect, it } from 'vitest';
import { discover, extract } from '../extraction/index.ts';
import { findDatasets } from './findDatasets.ts';

const WORDS = 'soil compost water frost seed harvest shade mulch spade trellis'.split(' ');
const POSTS = Array.from({ length: 18 }, (_, n) => ({
  path: `/2026/0${1 + (n % 3)}/week-${n}/`,
  title: `${['Leeks', 'Plums', 'Hoes'][n % 3]} in week ${n}`,
  date: `2026-0${1 + (n % 3)}-${10 + n}`,
  category: ['vegetables', 'fruit', 'tools'][n % 3],
  tags: [WORDS[n % 4], WORDS[4 + (n % 5)]],
  text: (part) =>
    `${Array.from({ length: 40 }, (_, at) => WORDS[(n * at + part + at ** 2) % 10]).join(' ')}.`,
}));

const pageAt = (path, title, main) => ({
  url: `https://plot.test${path}`,
  html: `<html lang="en"><title>${title}</title><nav><a href="/">The Plot</a></nav><main>${main}</main>`,
});
const footerOf = ({
  date,
  category,
  tags,
}) => `<footer class="entry-footer"><time datetime="${date}">${date}</time>
  <span class="cat-links">In <a href="/category/${category}/">${category}</a></span>
  <span class="tags-links">Tagged ${tags.map((tag) => `<a rel="tag" href="/tag/${tag}/">${tag}</a>`).join(', ')}</span></footer>`;
const cardOf = (post) =>
  `<article class="card"><h2><a href="${post.path}">${post.title}</a></h2><p class="excerpt">${post.text(0)}</p>${footerOf(post)}</article>`;
const listAt = (path, title, posts) => pageAt(path, title, `<h1>${title}</h1>${posts.map(cardOf).join('')}`);
const postPage = (post) =>
  pageAt(
    post.path,
    post.title,
    `<article class="single-post"><h1>${post.title}</h1><div class="entry-content">${[0, 1, 2, 3].map((part) => `<p>${post.text(part)}</p>`).join('')}</div>${footerOf(post)}</article>`,
  );

const home = listAt('/', 'The Plot', POSTS);

it('gives a blog one dataset, in which its lists of posts are no posts', () => {
  const tagPages = WORDS.slice(0, 9).map((tag) =>
    listAt(
      `/tag/${tag}/`,
      `Tag: ${tag}`,
      POSTS.filter(({ tags }) => tags.includes(tag)),
    ),
  );
  const datasets = findDatasets([home, ...tagPages, ...POSTS.map(postPage)]);
  expect(datasets.map(({ count }) => count)).toEqual([POSTS.length]);
});

it('gives a post’s tags as one list, though each post has as many, and without their links', () => {
  const [row] = extract(discover([home])[0], home);
  expect(row).toMatchObject({ tags: POSTS[0].tags, category: 'vegetables' });
  expect(JSON.stringify(row)).not.toMatch(/\/(tag|category)\//);
});
