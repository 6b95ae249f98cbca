import { text } from 'node:stream/consumers';
import { serveSite, type Handler } from '../../apps/api/src/sources/site.fixture.ts';

export const PASSWORD = 'p&ss wörd<7>';
export const LOGIN = [
  { do: 'fill', on: 'Name', value: 'ann' },
  { do: 'fill', on: 'Password', password: true },
  { do: 'press', on: 'Sign in' },
];

const page = (title: string, body: string) =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title><nav><a href="/">Yard</a></nav><h1>${title}</h1>${body}`;

const SIGN_IN = page(
  'Members',
  `<form method="post"><input type="hidden" name="token" value="t1"><label>Name <input name="user"></label>
  <label>Password <input type="password" name="secret"></label><button>Sign in</button></form>`,
);

export const lotsOf = (wood: string, yard: string) =>
  [1, 2, 3, 4].map((number) => `${wood} lot ${number} at ${yard}`);

/** A site for members, whose lots are found only by a form. A session lasts for `pagesPerSession` requests. */
export async function serveTimberYard({
  method = 'post',
  pagesPerSession = Infinity,
  maxLogins = Infinity,
  links = '',
} = {}) {
  const sessions: number[] = [];
  const answer: Handler = async (response, request) => {
    const { pathname, search } = new URL(request.url!, 'http://yard.test');
    const sent = new URLSearchParams(request.method === 'POST' ? await text(request) : search);
    const send = (html: string) => response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    if (pathname.includes('.')) return response.writeHead(404).end();
    if (pathname === '/login') {
      const isRight =
        sent.get('secret') === PASSWORD && sent.get('token') === 't1' && sessions.length < maxLogins;
      if (!isRight) return send(SIGN_IN);
      return response
        .writeHead(303, { location: '/', 'set-cookie': `id=${sessions.push(pagesPerSession) - 1}` })
        .end();
    }
    if (!(sessions[Number(request.headers.cookie?.slice('id='.length))]-- > 0))
      return response.writeHead(302, { location: '/login', 'set-cookie': 'id=none' }).end();
    if (pathname === '/stock/find') {
      const lots = lotsOf(sent.get('wood')!, sent.get('yard')!);
      const items = lots.map((lot, index) => `<li><h3>${lot}</h3><b>$${index + 5}.50</b></li>`);
      return send(page('Lots', `<ul>${items.join('')}</ul><a href="terms">Terms</a>`));
    }
    if (pathname !== '/')
      return send(
        page(
          pathname,
          `<p>All about ${pathname}. Your password is ${PASSWORD.replace('&', '&amp;').replace('<7>', '&lt;7&gt;')}.</p>`,
        ),
      );
    send(
      page(
        'Timber',
        `<form method="${method}" action="/stock/find"><label>Wood <input name="wood"></label>
        <label>Yard <select name="yard"><option value="">Any<option value="N">North<option value="S">South</select></label>
        <button>Find</button></form>${links}`,
      ),
    );
  };
  return { ...(await serveSite({ '*': answer })), logins: () => sessions.length };
}
