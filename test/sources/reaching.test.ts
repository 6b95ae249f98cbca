import { afterAll, describe, expect, it } from 'vitest';
import { readDocument, ROOT } from '../../apps/api/src/engine/html/index.ts';
import { Rendering } from '../../apps/api/src/sources/browser/Rendering.ts';
import { LEFT } from '../../apps/api/src/sources/browser/turnPages.ts';
import { crawlFrom } from '../../apps/api/src/sources/crawling/crawl.fixture.ts';
import { parseNetwork } from '../../apps/api/src/sources/fetching/network.ts';
import { linksTo, serveSite, status, type Handler } from '../../apps/api/src/sources/site.fixture.ts';
import { chromiumPath } from '../support/programs.ts';

const PROSE = `<p>${'Seeds keep best in a cool, dry and dark place. '.repeat(4)}</p>`;
const numbersIn = (html: string) =>
  (
    readDocument(html)
      .text(ROOT)
      .match(/(?<=Item )\d+/g) ?? []
  ).map(Number);

/** Three pages of four items. */
const api: Handler = (response, { url }) => {
  const page = Number(/\d+$/.exec(url!));
  const items = [0, 1, 2, 3].map((place) => ({ name: `Item ${(page - 1) * 4 + place}` }));
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(items));
};
const paged = (pager: string) => `${PROSE}<ul></ul>${pager}<script>
  let page;
  async function show(number) {
    if (number > 3) return;
    const items = await (await fetch('/api?page=' + (page = number))).json();
    document.querySelector('ul').innerHTML = items.map(({ name }) => '<li>' + name).join('');
  }
  show(1);
  </script>`;

it('follows a Refresh header, and takes no plain anchor for a page', async () => {
  const { origin } = await serveSite({
    '/': linksTo('/old', '#top', '/new#/colour-red'),
    '/old': status(200, { 'content-type': 'text/html', refresh: '0; url=/new' }, 'Moving'),
    '/new': 'Offers',
  });
  expect(await crawlFrom(origin)).toMatchObject({ pages: ['/', '/new'], others: ['/old -> /new'] });
});

describe.skipIf(!chromiumPath)('what only scripts lead to', () => {
  const network = parseNetwork(['127.0.0.1/32']);
  const rendering = new Rendering({ mode: 'always', browserPath: chromiumPath, network });
  afterAll(() => rendering.close());

  it('gives each page of a numbered list, and each route, an address of its own', async () => {
    const buttons = [1, 2, 3].map((number) => `<button onclick="show(${number})">${number}</button>`);
    const route = `<script>if (location.hash === '#/care') document.body.innerHTML = '${PROSE}Item 99'</script>`;
    const { origin } = await serveSite({
      '/': paged(`<div class="pagination">${buttons.join('')}</div>${linksTo('#/care')}${route}`),
      '/robots.txt': '',
      '*': api,
    });
    const { html, pages } = await crawlFrom(origin, { render: 'auto', browser: chromiumPath });
    expect(Object.fromEntries(pages.map((url) => [url, numbersIn(html[url])]))).toEqual({
      '/': [0, 1, 2, 3],
      '/#/care': [99],
      '/#:~:page=2': [4, 5, 6, 7],
      '/#:~:page=3': [8, 9, 10, 11],
    });
  });

  it.each([
    [
      'an icon',
      '<button onclick="show(page + 1)"><svg class="lucide-chevron-right" width="9" height="9"/></button>',
      2,
    ],
    [
      'a menu of pages',
      '<p>Page <select onchange="show(+value)"><option>1<option>2<option>3</select></p>',
      2,
    ],
    ['no menu of quantities', '<p>Packs <select onchange="show(+value)"><option>1<option>2</select></p>', 0],
  ])('turns a list by %s', async (_, pager, turned) => {
    const { origin } = await serveSite({ '*': api });
    const { further = [] } = await rendering.improve({ url: `${origin}/`, html: paged(pager) });
    expect(further).toHaveLength(turned);
  });

  it('sends nothing for a “Next” that would act, says so, and names the list’s JSON', async () => {
    const { origin, requests } = await serveSite({ '*': api });
    const html = paged(`<button onclick="fetch('/checkout', { method: 'POST' })">Next</button>`);
    expect(await rendering.improve({ url: `${origin}/`, html })).toMatchObject({
      left: LEFT.withheld,
      dataSource: `${origin}/api?page=1`,
    });
    expect(requests).toEqual(['/api?page=1']);
  });

  it('gathers a list that writes new rows into its old ones, in their order', async () => {
    const html = `${PROSE}<div id="box" style="height:300px;overflow:auto">
      <div style="position:relative;height:2000px">${'<div style="position:absolute;height:50px"></div>'.repeat(8)}</div></div>
      <script>(box.onscroll = () => {
        const first = Math.min(Math.floor(box.scrollTop / 50), 32);
        for (let at = first; at < first + 8; at++) {
          const row = box.firstElementChild.children[at % 8];
          row.style.top = at * 50 + 'px';
          row.textContent = 'Item ' + at;
        }
      })()</script>`;
    const improved = await rendering.improve({ url: `${(await serveSite({})).origin}/`, html });
    expect(numbersIn(improved.html)).toEqual([...Array(40).keys()]);
  });

  it('gathers a list that moves all its rows when it corrects their place', async () => {
    const html = `${PROSE}<div id="box" style="height:300px;overflow:auto"><div style="position:relative;height:2400px"></div></div>
      <script>(box.onscroll = () => {
        const shift = box.scrollTop > 700 ? 200 : 0;
        const first = Math.max(0, Math.min(Math.floor((box.scrollTop - shift) / 50) - 1, 28));
        box.firstElementChild.innerHTML = Array.from({ length: 12 }, (_, at) =>
          '<div style="position:absolute;height:50px;top:' + ((first + at) * 50 + shift) + 'px">Item ' + (first + at) + '</div>').join('');
      })()</script>`;
    const improved = await rendering.improve({ url: `${(await serveSite({})).origin}/`, html });
    expect(numbersIn(improved.html)).toEqual([...Array(40).keys()]);
  });
});
