import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { redirect, serveSite, status } from '../site.fixture.ts';
import { Fetcher } from './Fetcher.ts';
import { parseNetwork } from './network.ts';

function fetcherOn(ranges = ['127.0.0.0/8'], hosts: string[] = []) {
  const fetcher = new Fetcher(parseNetwork(ranges, hosts));
  onTestFinished(() => fetcher.close());
  return fetcher;
}

/** Answers every request with these very bytes. */
async function serveBytes(...parts: (string | Buffer)[]) {
  const reply = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end(reply)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
const OK = 'HTTP/1.1 200 OK\r\n';
const packed = (encoding: string) => `${OK}Content-Encoding: ${encoding}\r\n\r\n`;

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

  it.each([
    ['bytes after a gzip stream', [packed('gzip'), gzipSync('Oak'), '\n<!-- cached -->']],
    ['bytes after two gzip streams', [packed('gzip'), gzipSync('O'), gzipSync('ak'), 'Warning']],
    ['deflate', [packed('deflate'), deflateSync('Oak')]],
    ['raw deflate', [packed('deflate'), deflateRawSync('Oak')]],
    ['a space before a colon', [`${OK}Content-Length : 3\r\n\r\nOak`]],
    ['a repeated length', [`${OK}Content-Length: 3\r\ncontent-length: 3, 3\r\n\r\nOak`]],
    ['a leading 100 Continue', [`HTTP/1.1 100 Continue\r\n\r\n${OK}Content-Length: 3\r\n\r\nOak`]],
    [
      'bare line feeds, and a line that is no header',
      ['HTTP/1.0 200 OK\nWarning in line 3\nA: b\n c\n\nOak'],
    ],
    [
      'a length beside chunks',
      [`${OK}Content-Length: 9\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nOak\r\n0\r\n\r\n`],
    ],
  ])('takes %s, as browsers do, also through a proxy', async (_, parts) => {
    const url = await serveBytes(...parts);
    const proxied = new Fetcher(parseNetwork(['127.0.0.0/8']), url);
    onTestFinished(() => proxied.close());
    for (const fetcher of [fetcherOn(), proxied, proxied]) {
      expect((await fetcher.get(url)).bytes.toString()).toBe('Oak');
    }
  });

  it.each([
    [[`${OK}Content-Length: 3\r\nContent-Length: 4\r\n\r\nOak`], 'Its Content-Length headers disagree'],
    [['SSH-2.0-OpenSSH\r\n'], 'The site’s reply is not valid HTTP (Expected HTTP/'],
    [[`${OK}Content-Length: 30\r\n\r\nOak`], 'The site’s reply broke off before its end.'],
    [
      [packed('gzip'), gzipSync('Oak').subarray(0, 12)],
      'It is packed as "gzip", but is damaged or cut short',
    ],
  ])('names the cause of a reply that cannot be read: %#', async (parts, cause) => {
    await expect(fetcherOn().get(await serveBytes(...parts))).rejects.toThrow(cause);
  });

  it('says that a proxy in the environment was passed over, when a site cannot be reached', async () => {
    const server = createServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    server.close();
    vi.stubEnv('HTTPS_PROXY', url);
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(fetcherOn().get(url)).rejects.toThrow(
      'HTTPS_PROXY is passed over: to use a proxy, give --proxy.',
    );
  });
});
