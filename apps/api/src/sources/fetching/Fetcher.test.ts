import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { redirect, serveSite, status } from '../site.fixture.ts';
import { Fetcher } from './Fetcher.ts';
import { parseNetwork } from './network.ts';

function fetcherOn(ranges = ['127.0.0.0/8'], hosts: string[] = []) {
  const fetcher = new Fetcher(parseNetwork(ranges, hosts));
  onTestFinished(() => fetcher.close());
  return fetcher;
}

describe('Fetcher', () => {
  it('follows redirects, says who it is, and gives the final address and type', async () => {
    const { origin } = await serveSite({
      '/old': redirect('/new#part'),
      '/new': (response, request) =>
        response
          .writeHead(200, { 'content-type': 'Text/HTML; charset="koi8-r"' })
          .end(request.headers['user-agent']),
    });
    const fetched = await fetcherOn().get(`${origin}/old`);
    expect(fetched).toMatchObject({
      url: `${origin}/new`,
      ok: true,
      mediaType: 'text/html',
      charset: 'koi8-r',
    });
    expect(fetched.bytes.toString()).toMatch(/^Siteloom\//);
  });

  it.each(['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]'])(
    'never connects to %s by default',
    async (host) => {
      const { port, requests } = await serveSite({ '/': 'private' });
      await expect(fetcherOn([]).get(`http://${host}:${port}/`)).rejects.toThrow(
        'To allow it, add --network ',
      );
      expect(requests).toEqual([]);
    },
  );

  it('checks the address again at a redirect', async () => {
    const inner = await serveSite({ '/': 'private' });
    const outer = await serveSite({ '/': redirect(inner.origin) });
    await expect(fetcherOn([], ['localhost']).get(`http://localhost:${outer.port}/`)).rejects.toThrow(
      '127.0.0.1 is outside the allowed network. To allow it, add --network 127.0.0.1/32.',
    );
    expect([outer.requests, inner.requests]).toEqual([['/'], []]);
  });

  it('ends a redirect loop, and a redirect out of the web', async () => {
    const { origin } = await serveSite({ '/': redirect('/'), '/mail': redirect('mailto:a@b.test') });
    await expect(fetcherOn().get(origin)).rejects.toThrow('It redirects more than 10 times.');
    await expect(fetcherOn().get(`${origin}/mail`)).rejects.toThrow(
      '"mailto:a@b.test" is not a web address.',
    );
  });

  it.each([
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])('unpacks %s, up to the limit', async (encoding, compress) => {
    const { origin } = await serveSite({
      '/': status(200, { 'content-encoding': encoding }, compress('a'.repeat(1_000_001))),
    });
    expect((await fetcherOn().get(origin)).bytes).toHaveLength(1_000_001);
    await expect(fetcherOn().get(origin, { maxBytes: 1e6 })).rejects.toThrow(
      'It is larger than the limit of 1 MB.',
    );
  });

  it('stops reading at the size limit, and at once for a type that is not wanted', async () => {
    const { origin } = await serveSite({ '/': (response) => response.write(Buffer.alloc(2e6)) });
    await expect(fetcherOn().get(origin, { maxBytes: 1e6 })).rejects.toThrow(
      'It is larger than the limit of 1 MB.',
    );
    expect((await fetcherOn().get(origin, { accepts: () => false })).bytes).toHaveLength(0);
  });

  it('gives up on a body that never ends', async () => {
    const { origin } = await serveSite({ '/': (response) => response.write('<p>') });
    await expect(fetcherOn().get(origin, { timeoutSeconds: 0.05 })).rejects.toThrow(
      'The site took more than 0.05 seconds to answer.',
    );
  });

  it('explains a connection that the site drops', async () => {
    const { origin } = await serveSite({ '/': (response) => response.destroy() });
    await expect(fetcherOn().get(origin)).rejects.toThrow(
      'The site closed the connection before it had answered.',
    );
  });
});
