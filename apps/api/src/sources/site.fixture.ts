import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export type Handler = (response: ServerResponse, request: IncomingMessage) => unknown;

/** Serves a site on loopback until the test ends. A string is a page, and the route `*` takes all other paths. */
export async function serveSite(routes: Record<string, string | Handler>) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    const route = routes[request.url!] ?? routes['*'] ?? status(404);
    if (typeof route === 'string') response.writeHead(200, { 'content-type': 'text/html' }).end(route);
    else route(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const { port } = server.address() as AddressInfo;
  return { origin: `http://127.0.0.1:${port}`, port, requests };
}

export const status =
  (code: number, headers = {}, body: string | Buffer = ''): Handler =>
  (response) =>
    response.writeHead(code, headers).end(body);

export const redirect = (location: string) => status(301, { location });

export const linksTo = (...paths: string[]) => paths.map((path) => `<a href="${path}">${path}</a>`).join('');
