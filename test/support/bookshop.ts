// A shop whose stock can be changed between crawls: two shelves of books, and a page for each book.

import { learn } from '../../apps/api/src/engine/index.ts';
import type { Client } from './Client.ts';
import { serveNursery } from './nursery.ts';
import { crawlProject, slotsOf } from './team.ts';

const STOCK = [
  ['fiction', 'Amber Road', '£12.50', '3 March 2021', ['Ana Reis', 'Bo Lind'], 312],
  ['fiction', 'Émile at Sea', '£8.10', '17 June 2019', ['Cy Okoro'], 188],
  ['fiction', 'Cold Harbour', '£20.00', '3 March 2021', ['Bo Lind'], 420],
  ['fiction', '=Dry Season', 'Ask us', '9 May 2020', ['Di Varga', 'Cy Okoro'], 96],
  ['travel', 'East of Here', '£8.10', '1 April 2022', ['Ana Reis'], 240],
  ['travel', 'Far Islands', '£31.20', '28 July 2018', ['Ed Marsh', 'Bo Lind'], 505],
  ['travel', 'Green Rivers', '£15.00', '12 October 2023', ['Ed Marsh'], 274],
] as const;

const SHELVES = { fiction: 'Fiction', travel: 'Travel' };

const newStock = () =>
  STOCK.map(([shelf, title, price, published, authors, length], index) => {
    return { shelf, title, price, published, authors, length, path: `/${shelf}/book-${index}.html` };
  });

const layout = (title: string, body: string) =>
  `<!doctype html><html lang="en-GB"><title>${title} | Quire</title><nav><a href="/">Quire</a> ` +
  `<a href="/fiction/">Fiction</a> <a href="/travel/">Travel</a></nav><main>${body}</main></html>`;

export const FIRST_LOOK = {
  entry: ({ path, title, price, published, authors }) =>
    `<li class="book"><h2><a href="${path}">${title}</a></h2>` +
    `<p class="by">${authors.map((name) => `<span class="author">${name}</span>`).join(', ')}</p>` +
    `<p class="price">${price}</p><p class="date">${published}</p></li>`,
  list: (entries: string) => `<ul class="books">${entries}</ul>`,
};

/** Other tags and classes, with the fields in another order. */
export const SECOND_LOOK = {
  entry: ({ path, title, price, published, authors }) =>
    `<div class="tile"><em class="cost">${price}</em><small class="when">${published}</small>` +
    `<h3><a href="${path}">${title}</a></h3>` +
    `<div class="credits">${authors.map((name) => `<i class="writer">${name}</i>`).join(', ')}</div></div>`,
  list: (entries: string) => `<section class="tiles">${entries}</section>`,
};

const detail = ({ title, length }) =>
  `<article class="detail"><h1 class="name">${title}</h1><dl><dt>Length</dt><dd class="length">${length}</dd></dl></article>`;

/** Serves the shop on loopback, crawls it, and teaches a typed rule for its lists. */
export async function openBookshop(owner: Client) {
  const site = await serveNursery();
  const stock = newStock();
  const restock = (books, { entry, list } = FIRST_LOOK) => {
    site.pages.clear();
    site.pages.set('/', layout('Welcome', '<p>Books for long evenings.</p>'));
    for (const [shelf, name] of Object.entries(SHELVES)) {
      const entries = books.filter((book) => book.shelf === shelf).map(entry);
      site.pages.set(`/${shelf}/`, layout(name, `<h1>${name}</h1>${list(entries.join(''))}`));
    }
    for (const book of books) site.pages.set(book.path, layout(book.title, detail(book)));
  };
  restock(stock);
  const { projectId, pages } = await crawlProject(owner, site.origin);

  const teach = async (name: string, examples: object[], paths: string[], types: object) => {
    const training = paths.map((path) => ({ url: site.origin + path, html: site.pages.get(path) }));
    const file = { ...learn(examples, training), name };
    const { id } = await owner.ask(
      'mutation ($projectId: ID!, $file: JSON!) { importRule(projectId: $projectId, file: $file) { id } }',
      { projectId, file },
    );
    const ruleId = (await owner.updatesOf(id)).at(-1).rules[0].id;
    const slotIds = Object.fromEntries((await slotsOf(owner, ruleId)).map(({ key, id }) => [key, id]));
    for (const [key, type] of Object.entries(types)) {
      await owner.call('typeSlot', { slotId: slotIds[key], type: Symbol(type) });
    }
    return { ruleId, slotIds };
  };
  const examples = stock.slice(0, 2).map(({ title, path, authors, price, published }) => {
    return { _url: `${site.origin}/fiction/`, title, link: site.origin + path, authors, price, published };
  });
  const types = { link: 'URL', price: 'MONEY', published: 'DATE' };
  const { ruleId, slotIds } = await teach('Books', examples, ['/fiction/', '/travel/'], types);

  return {
    site,
    stock,
    projectId,
    pages,
    ruleId,
    slotIds,
    restock,
    teachDetails: () =>
      teach(
        'Details',
        stock
          .slice(0, 2)
          .map(({ path, title, length }) => ({ _url: site.origin + path, title, length: `${length}` })),
        stock.slice(0, 3).map(({ path }) => path),
        { length: 'NUMBER' },
      ),
    /** Crawls again, and waits for the runs that this starts. */
    async recrawl(client = owner) {
      await client.finish('startCrawl', {
        projectId,
        url: `${site.origin}/`,
        settings: { render: Symbol('NEVER') },
      });
      const { jobs } = await client.read('project', projectId, 'jobs(first: 5) { nodes { id kind } }');
      const runs = jobs.nodes.filter(({ kind }) => kind === 'RUN_RULE');
      return (await client.updatesOf(runs[0].id)).at(-1);
    },
  };
}
