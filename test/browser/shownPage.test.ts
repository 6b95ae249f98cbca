import { expect, it, onTestFinished } from 'vitest';
import { serveNursery } from '../support/nursery.ts';
import { crawlProject, encloseList } from '../support/team.ts';
import { inBrowser, pointOf, type Setting } from './browsing.ts';

/** Crawls a site whose home page is `html`, given the site's origin, and opens it in the workbench. */
async function showHomePage(setting: Setting, html: (origin: string) => string) {
  const site = await serveNursery();
  onTestFinished(() => site.close());
  site.pages.set('/', html(site.origin));
  const { projectId, pages } = await crawlProject(setting.owner, site.origin);
  const page = await setting.open('/', setting.owner.email);
  const requested: string[] = [];
  page.on('request', (request) => requested.push(new URL(request.url()).origin));
  await page.goto(`${setting.server.origin}/workbench?project=${projectId}&page=${pages['/'].id}`);
  return { page, requested, frame: page.frameLocator('iframe') };
}

/** How far a mark is from covering an element of the shown page, in whole pixels. */
async function distanceOf(mark, element) {
  const [a, b] = await Promise.all([mark.boundingBox(), element.boundingBox()]);
  return Math.floor(Math.max(...['x', 'y', 'width', 'height'].map((side) => Math.abs(a[side] - b[side]))));
}

inBrowser('a shown page', (setting) => {
  it('stands beside what is read from it, and points a value out', async () => {
    const { page, frame } = await showHomePage(
      setting,
      () =>
        '<h1>Oak Stool</h1><p>SKU: OS-12</p><p><s>£60.00</s> <b class="price">£45.00</b></p><button>Add to basket</button>',
    );
    await page.goto(page.url().replace('/workbench', '/pages'));
    const reading = page.getByRole('region', { name: 'Read from this page' });
    await reading.getByRole('row', { name: /^title Oak Stool/ }).waitFor();
    await reading.getByRole('button', { name: 'Show the title on the page' }).click();
    await expect
      .poll(() => distanceOf(page.locator('[data-mark="value"]'), frame.locator('h1')))
      .toBeLessThan(3);
  });

  it('looks like itself, but runs no script and contacts no other origin', async () => {
    const { page, frame, requested } = await showHomePage(
      setting,
      (origin) => `<!doctype html><title>Lively</title><link rel="stylesheet" href="${origin}/site.css">
        <h1>Quiet</h1><p><a href="${origin}/ferns/">Ferns</a></p>
        <script>document.querySelector('h1').textContent = 'A script ran'</script>
        <img src="${origin}/leaf.svg" onload="document.querySelector('h1').textContent = 'A handler ran'">
        <iframe src="${origin}/mosses/"></iframe>`,
    );
    await page.mouse.click(...(await pointOf(page, 'a')));
    await page.locator('[data-mark=block]').waitFor();

    expect(await page.locator('iframe').getAttribute('sandbox')).toBe('allow-same-origin');
    expect(await frame.locator('h1').innerText()).toBe('Quiet');
    expect(await frame.locator('h1').evaluate((h1) => getComputedStyle(h1).color)).toBe('rgb(0, 100, 0)');
    expect(await frame.locator('img').evaluate((image) => image.naturalWidth)).toBe(8);
    expect(new Set(requested)).toEqual(new Set([setting.server.origin]));
  });

  it('scrolls under the wheel, as do its own boxes, and is still selected where it is clicked', async () => {
    const { page, frame } = await showHomePage(
      setting,
      () => `<!doctype html><title>Long</title>
        <nav style="height: 100px; overflow: auto"><p style="height: 900px">Menu</p></nav>
        <h1 style="height: 400px">Top</h1><div style="height: 2000px"></div><h2>Bottom</h2>`,
    );
    const scrollOf = (selector) => frame.locator(selector).evaluate((box) => box.scrollTop);

    await page.mouse.move(...(await pointOf(page, 'nav')));
    await page.mouse.wheel(0, 150);
    await expect.poll(() => scrollOf('nav')).toBeGreaterThan(100);
    expect(await scrollOf('html')).toBe(0);

    await page.mouse.move(...(await pointOf(page, 'h1')));
    await page.mouse.wheel(0, 5000);
    await expect
      .poll(() => frame.locator('h2').evaluate((h2) => h2.getBoundingClientRect().bottom < innerHeight))
      .toBe(true);
    await page.mouse.click(...(await pointOf(page, 'h2')));
    await expect
      .poll(() => distanceOf(page.locator('[data-mark=block]'), frame.locator('h2')))
      .toBeLessThan(3);
  });

  it('is rid of its loading screen and notices, shows what scripts would fade in, and parts texts on one spot', async () => {
    const { page, frame } = await showHomePage(
      setting,
      () => `<!doctype html><title>Shy</title><body style="visibility: hidden">
        <header style="position: fixed; bottom: 0">Menu<p style="position: absolute; opacity: 0">Closed</p></header>
        <h1 style="opacity: 0; transform: translateY(900px)">Seeds that keep for years in a cool, dry and dark place</h1>
        <div style="position: fixed; inset: 0; background: white"><p>Loading</p></div>
        <div class="cookie-bar" style="position: fixed; top: 0"><p>Accept</p></div>
        ${'<b style="position: absolute; left: 0; top: 500px">Sale</b>'.repeat(3)}`,
    );
    await page.mouse.click(...(await pointOf(page, 'h1')));
    await expect
      .poll(() => distanceOf(page.locator('[data-mark=block]'), frame.locator('h1')))
      .toBeLessThan(3);
    const seen = await frame
      .locator('header, h1, p')
      .evaluateAll((all) =>
        all
          .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
          .map(({ localName }) => localName),
      );
    expect(seen).toEqual(['header', 'h1']);
    const spots = await frame.locator('b').evaluateAll((all) => all.map((text) => text.offsetLeft));
    expect(new Set(spots).size).toBe(3);
  });

  it('lights the place of the cell under the pointer', async () => {
    const { projectId, pages } = await crawlProject(setting.owner, setting.site.origin);
    const ruleId = await encloseList(setting.owner, pages['/ferns/']);
    const page = await setting.open(`/workbench?project=${projectId}&rule=${ruleId}`, setting.owner.email);

    await page.getByRole('cell', { name: 'Copper ferns' }).hover();
    const link = page.frameLocator('iframe').getByText('Copper ferns');
    await expect.poll(() => distanceOf(page.locator('[data-mark=value]'), link)).toBeLessThan(3);
  });
});
