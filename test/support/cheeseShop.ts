import { redirect, status, type Handler } from '../../apps/api/src/sources/site.fixture.ts';

const MENU = '<nav><a href="/">Home</a> <a href="/soft/">Soft</a> <a href="/hard/">Hard</a></nav>';
const LISTED = ['/', '/soft/', '/hard/', '/soft/brie', '/hard/cheddar', '/offer'];
const DOT =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const page = (title: string, body: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title} | The Cheese Room</title>${MENU}<main><h1>${title}</h1>${body}</main>`;

/** The routes of a small site with a broken link and image, a chain of redirects, an orphan and a gap in its sitemap. */
export function cheeseShop(elsewhere?: string): Record<string, string | Handler> {
  const dairy = elsewhere ? `<a href="${elsewhere}">one dairy</a>` : 'one dairy';
  return {
    '/': page(
      'Welcome',
      `<p>We have sold cheese on this corner for years, and nearly all of it is from ${dairy}.</p>`,
    ),
    '/soft/': page(
      'Soft cheeses',
      '<p>These are best within a week.</p><ul><li><a href="/soft/brie">Brie</a></ul>',
    ),
    '/hard/': page(
      'Hard cheeses',
      '<p>These last for months.</p><ul><li><a href="/hard/cheddar">Cheddar</a><li><a href="/hard/comte">Comté</a></ul>',
    ),
    '/soft/brie': page(
      'Brie',
      `<p>It runs when it is ripe, so do not keep it as you would <a href="/hard/cheddar#care">keep Cheddar</a>.
      We once had <a href="/gone">a smoked one</a> too.</p><p><img src="/brie.png" alt="A wheel"></p>`,
    ),
    '/hard/cheddar': page(
      'Cheddar',
      `<p>It is bound in cloth and aged for a year, which makes it sharper than <a href="/moved">its French cousin</a>
      and than <a href="/gone">the smoked one</a>.</p>
      <h2 id="care">Keeping it</h2><p>Wrap it in waxed paper, and keep it in the coolest corner of the larder.</p>`,
    ),
    '/hard/comte': page(
      'Comté',
      '<p>It comes from the mountains, in wheels that take two people to lift.</p><p><img src="/lost.png" alt="Cellar"></p>',
    ),
    '/offer': page('Old offer', '<p>Last winter, every third cheese was free of charge.</p>'),
    '/moved': redirect('/moved-again'),
    '/moved-again': status(302, { location: '/hard/comte' }),
    '/brie.png': status(200, { 'content-type': 'image/png' }, Buffer.from(DOT, 'base64')),
    '/sitemap.xml': (response, { headers }) =>
      response
        .writeHead(200, { 'content-type': 'application/xml' })
        .end(
          `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${LISTED.map((path) => `<url><loc>http://${headers.host}${path}</loc></url>`).join('')}</urlset>`,
        ),
  };
}
