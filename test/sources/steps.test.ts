import { describe, expect, it } from 'vitest';
import { crawlFrom } from '../../apps/api/src/sources/crawling/crawl.fixture.ts';
import { linksTo, serveSite, status, type Handler } from '../../apps/api/src/sources/site.fixture.ts';
import { chromiumPath } from '../support/programs.ts';
import { LOGIN, lotsOf, PASSWORD, serveTimberYard } from '../support/timberYard.ts';

const credentials = { formPassword: PASSWORD };
const signedIn = { credentials, steps: { login: LOGIN } };
const SEARCH = [
  { do: 'fill', on: 'Wood', each: ['oak', 'yew, old'] },
  { do: 'choose', on: 'Yard', eachOption: true },
  { do: 'press', on: 'Find' },
];
const lotsIn = (html: string) => html.match(/[\w, ]+ lot \d at \w/g);
const signInForm = (attributes: string, more = '') =>
  `<form ${attributes}><input name="user" title="Name"><input type="password" name="secret" title="Password">${more}<button>Sign in</button></form>`;

describe('steps with no browser', () => {
  it('give a page for each combination of values, whose links lead where they did', async () => {
    const { origin } = await serveTimberYard();
    const { pages, html } = await crawlFrom(origin, { credentials, steps: { login: LOGIN, main: SEARCH } });
    expect(pages).toEqual([
      '/',
      '/#:~:steps=oak,North',
      '/#:~:steps=oak,South',
      '/#:~:steps=yew%2C%20old,North',
      '/#:~:steps=yew%2C%20old,South',
      '/stock/terms',
    ]);
    expect(lotsIn(html[pages[4]])).toEqual(lotsOf('yew, old', 'S'));
    expect(html['/stock/terms']).toContain('Your password is [removed].');
  });

  it('keep a result under its own address where it has one, and fetch it once', async () => {
    const { origin, requests } = await serveTimberYard({ method: 'get' });
    const { pages } = await crawlFrom(origin, {
      credentials,
      steps: { login: LOGIN, main: SEARCH },
      maxDepth: 0,
    });
    const found = ['oak&yard=N', 'oak&yard=S', 'yew%2C+old&yard=N', 'yew%2C+old&yard=S'].map(
      (query) => `/stock/find?wood=${query}`,
    );
    expect(pages).toEqual(['/', ...found]);
    expect(requests.filter((path) => path.startsWith('/stock')).sort()).toEqual(found);
  });

  it('name the step that fails, and obey robots.txt', async () => {
    const { origin, requests } = await serveSite({
      '/': '<form method="post" action="/find"><select title="Yard" name="y"><option>North</select><button>Find</button></form>',
      '/robots.txt': 'User-agent: *\nDisallow: /find',
    });
    const { others } = await crawlFrom(origin, {
      steps: [{ do: 'choose', on: 'Yard', each: ['North', 'West'] }, SEARCH[2]],
    });
    expect(others).toEqual([
      expect.stringMatching(/^FAILED \S+North: Step 2 \(press “Find”\), for “North”: .*robots\.txt/),
      'FAILED /#:~:steps=West: Step 1 (choose in “Yard”), for “West”: The menu has no option “West”.',
    ]);
    expect(requests).not.toContain('/find');
  });
});

describe('a login by steps', () => {
  const paths = Array.from({ length: 12 }, (_, number) => `/lot/${number}`);
  const expiring = { pagesPerSession: 10, links: linksTo(...paths) };

  it('signs in again when its session is lost, once for all the pages that were refused', async () => {
    const { origin, logins } = await serveTimberYard(expiring);
    const { pages, others } = await crawlFrom(origin, signedIn);
    expect([pages, others, logins()]).toEqual([['/', ...paths], [], 2]);
  });

  it('fails the crawl if it cannot sign in again', async () => {
    const { origin } = await serveTimberYard({ ...expiring, maxLogins: 1 });
    await expect(crawlFrom(origin, signedIn)).rejects.toThrow(
      'The login has expired or is wrong. Login step 3 (press “Sign in”): The site asks for the password again.',
    );
  });

  it('sends its password to no other site, by a form or by a redirect', async () => {
    const other = await serveSite({});
    for (const action of [`${other.origin}/in`, '/moved']) {
      const { origin } = await serveSite({
        '/': signInForm(`method="post" action="${action}"`),
        '/moved': status(307, { location: `${other.origin}/in` }),
      });
      await expect(crawlFrom(origin, signedIn)).rejects.toThrow(
        `is sent only to ${origin}, and not to ${other.origin}.`,
      );
    }
    expect(other.requests).toEqual([]);
  });

  it.for([
    [signInForm('action="/in"'), 'would write the password into an address'],
    [signInForm('method="post" action="/in"', '<div class="g-recaptcha"></div>'), 'has a CAPTCHA'],
    ['<input title="Name"><input title="Password">', 'only into a field for a password'],
  ])('does not send %s', async ([html, cause]) => {
    const { origin, requests } = await serveSite({ '/': html });
    await expect(crawlFrom(origin, signedIn)).rejects.toThrow(cause);
    expect(requests).toEqual(['/robots.txt', '/']);
  });
});

describe.skipIf(!chromiumPath)('steps that need scripts', () => {
  const inBrowser = { render: 'auto', browser: chromiumPath } as const;
  const PROSE = `<p>${'Timber keeps best in a cool, dry and airy place. '.repeat(4)}</p>`;

  it('sign in to an app that keeps a token, and turn the pages of what it finds', async () => {
    const lots: Handler = (response, { url, headers }) =>
      response.end(JSON.stringify(headers['x-token'] === 'T' ? lotsOf('oak', url!.at(-1)!) : []));
    const { origin } = await serveSite({
      '/robots.txt': '',
      '/token': 'T',
      '/': `${PROSE}<main></main><script>
        const main = document.querySelector('main');
        const show = async (yard) => {
          const lots = await (await fetch('/lots?page=' + yard, { headers: { 'x-token': localStorage.token } })).json();
          main.innerHTML = '<ul><li>' + lots.join('<li>') + '</ul>' + (yard === 'N' ? '<button onclick="show(\\'S\\')">Next</button>' : '');
        };
        main.innerHTML = localStorage.token ? '<span style="cursor:pointer">Find</span>' : '${signInForm('')}';
        main.firstChild.onclick = () => localStorage.token && show('N');
        main.firstChild.onsubmit = async (event) => {
          event.preventDefault();
          localStorage.token = await (await fetch('/token', { method: 'POST', body: event.target.secret.value })).text();
          location.reload();
        };</script>`,
      '*': lots,
    });
    const { pages, html } = await crawlFrom(origin, {
      ...inBrowser,
      credentials,
      steps: { login: LOGIN, main: [SEARCH[2]] },
    });
    expect(pages).toEqual(['/', '/#:~:steps=', '/#:~:steps=&page=2']);
    expect(pages.slice(1).map((url) => lotsIn(html[url]))).toEqual([lotsOf('oak', 'N'), lotsOf('oak', 'S')]);
  });

  it('do not let a script post the password to another site', async () => {
    const other = await serveSite({ '/robots.txt': '' });
    const send = `event.preventDefault(); fetch('${other.origin}/in', { method: 'POST', body: this.secret.value })`;
    const { origin } = await serveSite({ '/': PROSE + signInForm(`onsubmit="${send}"`) });
    await expect(crawlFrom(origin, { ...inBrowser, ...signedIn })).rejects.toThrow(
      `Login step 3 (press “Sign in”): The password is sent only to its own site, and not to ${other.origin}.`,
    );
    expect(other.requests).toEqual([]);
  });
});
