import { spawn, spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { readDocument, ROOT } from '../../apps/api/src/engine/html/index.ts';
import { Rendering } from '../../apps/api/src/sources/browser/Rendering.ts';
import type { RenderOptions } from '../../apps/api/src/sources/browser/RenderOptions.ts';
import { crawlFrom } from '../../apps/api/src/sources/crawling/crawl.fixture.ts';
import { parseNetwork } from '../../apps/api/src/sources/fetching/network.ts';
import { redirect, serveSite, status, type Handler } from '../../apps/api/src/sources/site.fixture.ts';
import { chromiumPath } from '../support/programs.ts';

const PROSE = `<p>${'Seeds keep best in a cool, dry and dark place. '.repeat(4)}</p>`;
const textOf = (html: string) => readDocument(html).text(ROOT);
const itemsOf = (html: string) => textOf(html).match(/Item \d+/g) ?? [];

/** Three pages of four items. */
const items: Handler = (response, request) => {
  const page = Number(/\d+$/.exec(request.url!));
  const numbers = page > 3 ? [] : [1, 2, 3, 4].map((number) => (page - 1) * 4 + number);
  response.end(numbers.map((number) => `<li style="height:400px">Item ${number}</li>`).join(''));
};
const list = (rest: string) => `<!doctype html>${PROSE}<ul></ul><script>
  let page = 0;
  const more = async () =>
    document.querySelector('ul').insertAdjacentHTML('beforeend', await (await fetch('/items?page=' + ++page)).text());
  more();
  </script>${rest}`;

describe.skipIf(!chromiumPath)('rendering in Chromium', () => {
  const options = {
    mode: 'always',
    browserPath: chromiumPath,
    network: parseNetwork(['127.0.0.1/32']),
  } as const;
  const shared = new Rendering(options);
  afterAll(() => shared.close());

  function renderingWith(more: Partial<RenderOptions>) {
    const rendering = new Rendering({ ...options, ...more });
    onTestFinished(() => rendering.close());
    return rendering;
  }

  it('keeps what scripts write, shadow trees and styles too, without fetching the page or its images', async () => {
    const { origin, requests } = await serveSite({
      '/app.js': status(
        200,
        {},
        `
        root.innerHTML = '<h1>Café</h1><img src="/a.png" onerror="this.remove()"><x-card>basil</x-card>${PROSE}';
        root.querySelector('x-card').attachShadow({ mode: 'open' }).innerHTML = '<b>Sweet <slot></slot></b>';
        document.querySelector('style').sheet.insertRule('h1 { color: red; }');`,
      ),
    });
    const html =
      '<style></style><noscript>Turn scripts on</noscript><div id="root"></div><script charset="utf-8" src="/app.js"></script>';
    const improved = await shared.improve({ url: `${origin}/`, html });
    expect(improved).toEqual({
      rendered: true,
      html: expect.stringContaining('<style>h1 { color: red; }</style>'),
    });
    expect(textOf(improved.html)).toMatch(/^Café Sweet basil Seeds keep/);
    expect(improved.html).toContain('<img src="/a.png"');
    expect(requests).toEqual(['/app.js']);
  });

  it.for([
    [
      'scrolling',
      '<script>onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 20 && more()</script>',
    ],
    ['a button that says so', '<p>And then?</p><button onclick="more()">Load more</button>'],
    ['a button in any language', '<div><button onclick="more()">Rhagor</button></div>'],
  ])('gets the whole of a list that grows by %s', async ([, control]) => {
    const { origin } = await serveSite({ '*': items });
    const { html } = await shared.improve({ url: `${origin}/`, html: list(control) });
    expect(new Set(itemsOf(html)).size).toBe(12);
  });

  it.for([
    `<form method="post" action="/order"><button>Show more</button></form>`,
    `<button onclick="fetch('/basket', { method: 'POST' })">Prynu</button>`,
    `<button onclick="fetch('/wipe')">Dileu</button>`,
    `<button onclick="location = '/wipe'; window.open('/wipe')">Dileu</button>`,
    `<button onclick="document.querySelector('ul').remove()">Dileu</button>`,
    `<button class="load-more" onclick="fetch('/graphql', { method: 'POST', body: 'mutation { next }' })">+</button>`,
  ])('lets nothing reach the site from %s', async (control) => {
    const { origin, requests } = await serveSite({ '*': items });
    const { html } = await shared.improve({ url: `${origin}/`, html: list(control) });
    expect(itemsOf(html)).toHaveLength(4);
    expect(requests).toEqual(['/items?page=1']);
  });

  it('reaches no address outside the network by any means, and names the setting', async () => {
    let contacts = 0;
    const tcp = createServer((socket) => (contacts++, socket.destroy())).listen(0, '127.0.0.1');
    const udp = createSocket('udp4', () => contacts++).bind(0, '127.0.0.1');
    await Promise.all([once(tcp, 'listening'), once(udp, 'listening')]);
    onTestFinished(() => void (tcp.close(), udp.close()));
    const host = `127.0.0.1:${(tcp.address() as { port: number }).port}`;
    const html = `<script src="http://${host}/a.js"></script><iframe src="http://${host}/"></iframe>
      <link rel="preconnect" href="http://${host}"><script>
      fetch('https://${host}/'); new WebSocket('ws://${host}/'); navigator.sendBeacon('http://${host}/');
      new Worker(URL.createObjectURL(new Blob(["fetch('http://${host}/')"])));
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
      peer.createDataChannel(''); peer.setLocalDescription();
      </script>`;
    const rendering = renderingWith({ network: parseNetwork(['127.0.0.2/32']) });
    const { note } = await rendering.improve({ url: `http://${host}/`, html });
    expect(note).toBe(
      'This page looks empty even in a browser. 127.0.0.1 is outside the allowed network. To allow it, add --network 127.0.0.1/32.',
    );
    expect(contacts).toBe(0);
  });

  it('sends the login to its own host only, also along a redirect', async () => {
    const sent: Record<string, unknown[]> = {};
    const record: Handler = (response, { url, headers }) => {
      sent[url!] = [headers.authorization, headers.cookie];
      response.writeHead(url === '/asks' ? 401 : 200, { 'www-authenticate': 'Basic realm="x"' }).end();
    };
    const other = `http://localhost:${(await serveSite({ '/far.js': record, '/asks': record })).port}`;
    const { origin } = await serveSite({
      '/moved.js': redirect('/near.js'),
      '/near.js': record,
      '/away.js': redirect(`${other}/far.js`),
    });
    const login = { authorization: 'Bearer secret', cookie: 'session=a%20b' };
    const rendering = renderingWith({ headersFor: (url) => (url.startsWith(origin) ? login : {}) });
    const scripts = ['/moved.js', '/away.js', `${other}/asks`].map((src) => `<script src="${src}"></script>`);
    await rendering.improve({ url: `${origin}/a/b`, html: PROSE + scripts.join('') });
    expect(sent).toEqual({
      '/near.js': ['Bearer secret', 'session=a%20b'],
      '/far.js': [undefined, undefined],
      '/asks': [undefined, undefined],
    });
  });

  it('tries a page again whose data did not come, and says so if it still does not', async () => {
    let tries = 0;
    const [busy, broken] = await Promise.all([
      serveSite({ '*': (response, request) => (tries++ ? items : status(429))(response, request) }),
      serveSite({ '*': status(500) }),
    ]);
    const [second, lacking] = await Promise.all(
      [busy, broken].map(({ origin }) => shared.improve({ url: `${origin}/`, html: list('') })),
    );
    expect([itemsOf(second.html).length, second.note]).toEqual([4, undefined]);
    expect(lacking.note).toBe(
      `This page may be incomplete. ${broken.origin}/items?page=1: The site answered 500 (Internal Server Error).`,
    );
  });

  it('asks for no data that robots.txt forbids, and says what the page then lacks', async () => {
    const { origin, requests } = await serveSite({ '*': items });
    const rendering = renderingWith({ mode: 'auto', allows: async () => false });
    expect((await rendering.improve({ url: `${origin}/`, html: list('') })).note).toBe(
      `This page may be incomplete. The site's robots.txt does not allow ${origin}/items?page=1.`,
    );
    expect(requests).toEqual([]);
  });

  it('keeps a crawl’s pace, one request at a time if that is asked', async () => {
    let [underWay, most] = [0, 0];
    const slowly: Handler = (response, request) => {
      most = Math.max(most, ++underWay);
      setTimeout(() => (underWay--, items(response, request)), 50);
    };
    const { origin } = await serveSite({
      '/robots.txt': '',
      '/': list('<script>more(); more()</script>'),
      '/items?page=2': redirect('/moved?page=2'),
      '*': slowly,
    });
    const { html } = await crawlFrom(origin, { render: 'always', browser: chromiumPath, concurrency: 1 });
    expect([itemsOf(html['/']).length, most]).toEqual([12, 1]);
  });

  it('keeps the site’s Crawl-delay between a page’s requests for data', async () => {
    let [scriptsBegan, lastAsked] = [0, 0];
    const other = await serveSite({
      '/first.js'(response) {
        scriptsBegan = performance.now();
        response.end();
      },
    });
    const { origin } = await serveSite({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 0.3',
      '/': `<script src="http://localhost:${other.port}/first.js"></script>${list('<script>more(); more()</script>')}`,
      '*'(response, request) {
        lastAsked = performance.now();
        items(response, request);
      },
    });
    const { html } = await crawlFrom(origin, { render: 'always', browser: chromiumPath });
    expect(itemsOf(html['/'])).toHaveLength(12);
    expect(other.requests).toContain('/first.js');
    expect(lastAsked - scriptsBegan).toBeGreaterThanOrEqual(600);
  });

  it('does not take the start of a page for the whole, while a script holds up the rest', async () => {
    const { origin } = await serveSite({ '/stuck.js'() {} });
    const html = `${PROSE}<script src="/stuck.js"></script><p>The rest</p>`;
    const improved = await renderingWith({ timeoutSeconds: 2 }).improve({ url: `${origin}/`, html });
    expect(improved).toMatchObject({ html, rendered: false, note: expect.stringContaining('lacks what') });
  });

  it('gives up on a page that hangs, and keeps it as it was fetched', async () => {
    const { origin } = await serveSite({});
    const html = '<script>for (;;);</script>';
    expect(await renderingWith({ timeoutSeconds: 1 }).improve({ url: `${origin}/`, html })).toEqual({
      html,
      rendered: false,
      note: 'This page lacks what its scripts add. It took the browser more than 1 second.',
    });
  });

  it('tells where the script of an empty page leads', async () => {
    const { origin, requests } = await serveSite({});
    const improved = await shared.improve({ url: `${origin}/`, html: '<script>location = "/home"</script>' });
    expect(improved.redirect).toBe(`${origin}/home`);
    expect(requests).not.toContain('/home');
  });

  it('by default goes on rendering only the kind of page that gains by it', async () => {
    const { origin, requests } = await serveSite({ '*': '' });
    const rendering = renderingWith({ mode: 'auto' });
    const banner = `document.body.insertAdjacentHTML('beforeend', '<p style="position:fixed">We use cookies</p>')`;
    const improveAll = (section: string, script: (number: number) => string) =>
      Promise.all(
        [1, 2, 3, 4].map((number) =>
          rendering.improve({
            url: `${origin}/${section}/${number}`,
            html: `${PROSE}<b></b><script>fetch('/ran/${section}'); ${script(number)}</script>`,
          }),
        ),
      );
    const guides = await improveAll('guides', () => banner);
    const seeds = await improveAll(
      'seeds',
      (number) => `document.querySelector('b').append('€' + ${number})`,
    );
    expect(guides.map(({ rendered }) => rendered)).toEqual([false, false, false, false]);
    expect(requests.filter((path) => path === '/ran/guides')).toHaveLength(2);
    expect(seeds.map(({ html }) => textOf(html).slice(-2))).toEqual(['€1', '€2', '€3', '€4']);
  });

  it('notes every empty page of a kind that it has given up on', async () => {
    const rendering = renderingWith({ mode: 'auto', browserPath: '/bin/false' });
    const notes = [];
    for (const number of [1, 2, 3, 4, 5, 6]) {
      const page = { url: `http://shop.test/seeds/${number}`, html: '<script></script>' };
      notes.push((await rendering.improve(page)).note);
    }
    expect(notes[0]).toContain('The browser at /bin/false does not start. Name another with --browser.');
    expect(notes[5]).toContain('It was not rendered, since pages like it could not be.');
  });

  it.skipIf(process.platform === 'win32')('leaves no browser behind when its process is killed', async () => {
    const { origin } = await serveSite({});
    const script = `
      import { Rendering } from './apps/api/dist/sources/browser/Rendering.js';
      import { parseNetwork } from './apps/api/dist/sources/fetching/network.js';
      const options = { mode: 'always', browserPath: ${JSON.stringify(chromiumPath)}, network: parseNetwork(['127.0.0.0/8']) };
      await new Rendering(options).improve({ url: '${origin}/', html: '${PROSE}' });
      console.log('rendered');`;
    const child = spawn(process.execPath, ['--input-type=module', '-e', script]);
    await once(child.stdout, 'data');
    const browserId = Number(spawnSync('pgrep', ['-P', String(child.pid)]).stdout);
    const isRunning = () =>
      /^\s*[^Z\s]/.test(String(spawnSync('ps', ['-o', 'stat=', '-p', `${browserId}`]).stdout));
    expect(isRunning()).toBe(true);
    child.kill('SIGKILL');
    await expect.poll(isRunning).toBe(false);
  });
});
