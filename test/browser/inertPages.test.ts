import type { BrowserContext, Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { warcResponse } from '../../apps/api/src/sources/files/warc.fixture.ts';
import { serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { createProject, pagesOf } from '../support/team.ts';
import { inBrowser } from './browsing.ts';

/** Ways for a page to act. Each asks for `url` if it succeeds. Those with `data-press` need a click. */
const WAYS: Record<string, (url: string) => string> = {
  script: (url) => `<script>fetch('${url}')</script>`,
  scriptFile: (url) => `<script src="${url}"></script>`,
  handler: (url) => `<img src="data:," onerror="fetch('${url}')">`,
  focus: (url) => `<input autofocus onfocus="fetch('${url}')">`,
  toggle: (url) => `<details open ontoggle="fetch('${url}')"></details>`,
  scriptLink: (url) => `<a data-press href="javascript:void fetch('${url}')">link</a>`,
  svgScript: (url) => `<svg><script>fetch('${url}')</script></svg>`,
  svgHandler: (url) => `<svg><animate attributeName="x" dur="1s" onbegin="fetch('${url}')"/></svg>`,
  svgImage: (url) => `<svg><image href="${url}" width="9" height="9"/></svg>`,
  svgFilter: (url) =>
    `<svg><filter id="f"><feImage href="${url}"/></filter><rect width="9" height="9" filter="url(#f)"/></svg>`,
  svgForeign: (url) => `<svg><foreignObject><img src="${url}"></foreignObject></svg>`,
  form: (url) => `<form method="post" action="${url}" target="sink"><button data-press>Go</button></form>`,
  link: (url) => `<a data-press href="${url}" target="sink">link</a>`,
  ping: (url) => `<a data-press href="#" ping="${url}">link</a>`,
  frame: (url) => `<iframe name="sink" src="${url}"></iframe>`,
  frameSource: (url) => `<iframe srcdoc="<script>fetch('${url}')</script>"></iframe>`,
  object: (url) => `<object data="${url}"></object>`,
  embed: (url) => `<embed type="text/html" src="${url}">`,
  video: (url) => `<video src="${url}" preload="auto"></video>`,
  poster: (url) => `<video poster="${url}"></video>`,
  srcset: (url) => `<picture><source srcset="${url}"><img></picture>`,
  background: (url) => `<table background="${url}"><td>cell</table>`,
  preload: (url) => `<link rel="preload" as="fetch" href="${url}">`,
  sheet: (url) => `<link rel="stylesheet" href="${url}">`,
  cssImport: (url) => `<style>@import "${url}";</style>`,
  cssAttribute: (url) => `<p style="background: url(${url})">text</p>`,
  cssEscaped: (url) => `<p style="background: \\75rl(${url})">text</p>`,
  cssImageSet: (url) => `<p style="background: image-set('${url}' 1x)">text</p>`,
  cssVariable: (url) => `<p style="--a: url(${url}); background: var(--a)">text</p>`,
  cssFont: (url) =>
    `<style>@font-face { font-family: f; src: url(${url}) } b { font: 9px f }</style><b>b</b>`,
  shadow: (url) => `<div><template shadowrootmode="open"><img src="${url}"></template></div>`,
  noscript: (url) => `<noscript><p title="</noscript><img src=${url}>"></noscript>`,
};

/** An SVG or XML file is a document, if it is opened by itself. */
const DOCUMENTS: Record<string, (script: string) => string> = {
  'image/svg+xml': (script) => `<svg xmlns="http://www.w3.org/2000/svg"><script>${script}</script></svg>`,
  'image/any+xml': (script) => `<script xmlns="http://www.w3.org/1999/xhtml">${script}</script>`,
  'image/png': (script) => `<!doctype html><script>${script}</script>`,
  'text/css': (script) => `<!doctype html><script>${script}</script>`,
};

inBrowser('a lively page', (setting) => {
  /** Imports files, each given by its path as a type and a content, and answers with the pages. */
  async function importSite(origin: string, files: [string, string, string][]) {
    const projectId = await createProject(setting.owner);
    const records = files.map(([path, type, body]) =>
      warcResponse(origin + path, `200 OK\r\nContent-Type: ${type}`, body),
    );
    const warc = { path: 'site.warc', base64: Buffer.concat(records).toString('base64') };
    await setting.owner.finish('uploadPages', { projectId, files: [warc] });
    return { projectId, pages: await pagesOf(setting.owner, projectId, 'id version { viewUrl }') };
  }

  /** The same person in a browser whose console is not watched. */
  async function tabBeside(context: BrowserContext, options = {}) {
    const tab = await context.browser()!.newPage({ storageState: await context.storageState(), ...options });
    onTestFinished(() => tab.close());
    return tab;
  }

  async function pressAll(tab: Page) {
    for (const control of await tab.locator('[data-press]').all()) {
      await control.dispatchEvent('click');
      await tab.waitForTimeout(50);
    }
  }

  it('runs nothing and requests nothing in the app, nor with the frame and the policy taken away', async () => {
    const routes = { '*': status(204) };
    const { origin, requests } = await serveSite(routes);
    const ways = Object.entries(WAYS).map(([name, way]) => way(`${origin}/${name}`));
    const html = `<!doctype html><h1>Lively</h1>${ways.join('\n')}`;
    const refresh = `<meta http-equiv="refresh" content="0; url=${origin}/refresh"><h1>Moving</h1>`;
    const { projectId, pages } = await importSite(origin, [
      ['/', 'text/html', html],
      ['/moving', 'text/html', refresh],
    ]);

    const app = await setting.open('/', setting.owner.email);
    const bare = await tabBeside(app.context(), { bypassCSP: true });
    for (const { id, version } of Object.values(pages)) {
      await app.goto(`${setting.server.origin}/pages?project=${projectId}&page=${id}`);
      await app.frameLocator('iframe').locator('h1').waitFor();
      await bare.goto(setting.server.origin + version.viewUrl);
      await pressAll(bare);
      expect(bare.url()).toBe(setting.server.origin + version.viewUrl);
    }
    expect(requests).toEqual([]);

    // On its own site, each way does work.
    Object.assign(routes, { '/': html, '/moving': refresh });
    await bare.goto(origin, { waitUntil: 'domcontentloaded' });
    const missing = () => [...Object.keys(WAYS), 'refresh'].filter((name) => !requests.includes(`/${name}`));
    await expect.poll(() => pressAll(bare).then(missing)).toEqual(['refresh']);
    await bare.goto(`${origin}/moving`, { waitUntil: 'commit' });
    await expect.poll(missing).toEqual([]);
  });

  it('has no image or style sheet that runs a script on our origin when opened by itself', async () => {
    const files = Object.entries(DOCUMENTS).map(
      ([type, document], index) => [`/${index}`, type, document(`localStorage.ran = '${type}'`)] as const,
    );
    const html = files.map(([path]) => `<img src="${path}">`).join('');
    const { pages } = await importSite('https://lively.test', [['/', 'text/html', html], ...files]);
    const view = await (await setting.owner.get(pages['/'].version.viewUrl)).text();
    const assets = view.match(/\/files\/assets\/[\w?=-]+/g)!.map((path) => setting.server.origin + path);
    expect(assets).toHaveLength(files.length);

    const app = await setting.open('/', setting.owner.email);
    const whatRan = async (tab: Page, urls: string[]) => {
      // Some are downloaded, which ends the navigation with an error.
      for (const url of urls) await tab.goto(url).catch(() => {});
      return (await tab.context().storageState()).origins
        .flatMap(({ localStorage }) => localStorage)
        .find(({ name }) => name === 'ran')?.value;
    };
    expect(await whatRan(await tabBeside(app.context()), assets)).toBeUndefined();
    const unguarded = await tabBeside(app.context(), { bypassCSP: true });
    expect(await whatRan(unguarded, [assets[0]])).toBe('image/svg+xml');
  });
});
