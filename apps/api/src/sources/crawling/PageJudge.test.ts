import { expect, it } from 'vitest';
import { linksTo, serveSite, status } from '../site.fixture.ts';
import { crawlFrom } from './crawl.fixture.ts';
import { LOST_LOGIN } from '../fetching/Credentials.ts';
import { ASKS_FOR_LOGIN, UNLIKE_ITS_TEMPLATE } from './PageJudge.ts';

const MENU = `<nav>${linksTo('/', '/lots/1', '/lots/2')}</nav>`;
const FORM = '<form><input name="nom"><input type="password"></form>';
const lot = (n: number, beside = '') =>
  `${MENU}<h1>Lot ${n}</h1><p class="price">£${n}</p><dl><dt>Length<dd>${n} m</dl>${beside}<footer>Timber Ltd</footer>`;
const lots = (beside = '') => Object.fromEntries([1, 2, 3].map((n) => [`/lots/${n}`, lot(n, beside)]));
const crawlOf = async (routes, options = {}) => crawlFrom((await serveSite(routes)).origin, options);

it('doubts a new page that has nothing of its template, and asks for it again', async () => {
  const error = '<title>Fehler</title><h2>Keine Verbindung</h2>';
  let asked = 0;
  const { pages, others } = await crawlOf({
    '/': linksTo(...[4, 5, 6, 1, 2, 3].map((n) => `/lots/${n}`)),
    ...lots(),
    '/lots/4': error,
    '/lots/5': (response) => response.end(asked++ === 0 ? error : lot(5)),
    '/lots/6': `${MENU}<h1>Lot 6</h1><p>Details to follow.</p>`,
  });
  expect(others).toEqual([`FAILED /lots/4: ${UNLIKE_ITS_TEMPLATE}`]);
  expect(pages).toHaveLength(6);
});

it('leaves a sign-in page that is linked to, but not short pages that all have a box for it', async () => {
  const routes = { '/': linksTo('/enter', '/lots/1'), '/enter': `<h1>Entrer</h1>${FORM}`, ...lots() };
  expect((await crawlOf(routes)).others).toEqual([`SKIPPED /enter: ${ASKS_FOR_LOGIN}`]);
  const boxed = await crawlOf({ '/': `${FORM}<h1>Home</h1>${MENU}`, ...lots(FORM) });
  expect([boxed.pages, boxed.others]).toEqual([['/', '/lots/1', '/lots/2'], []]);
});

it('does not start at a sign-in form', async () => {
  await expect(crawlOf({ '/': `<h1>Entrer</h1>${FORM}` })).rejects.toThrow('If it needs a login');
});

it('takes being sent to another domain for a lost login', async () => {
  const routes = { '/': status(302, { location: 'http://accounts.invalid/' }) };
  await expect(crawlOf(routes, { credentials: { cookies: 'member=1' } })).rejects.toThrow(LOST_LOGIN);
});

it('takes a first crawl that is mostly asked to sign in for one with a lost login', async () => {
  const routes = { '/': linksTo('/a', '/b', '/c', '/d'), '/robots.txt': '', '*': `<h1>Entrer</h1>${FORM}` };
  await expect(crawlOf(routes, { credentials: { cookies: 'member=1' } })).rejects.toThrow(LOST_LOGIN);
});
