import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import { createProxyServer } from 'httpxy';
import { writeCertificate } from './certificate.ts';
import { scratchFolder } from './startServer.ts';

/**
 * Ends TLS on loopback and passes requests on, with the Host changed to the target's, as nginx does by default.
 * Several targets take requests in turn, and sockets likewise.
 */
export async function tlsProxy() {
  const folder = scratchFolder();
  const { key, cert } = writeCertificate(folder);
  fs.rmSync(folder, { recursive: true });
  const proxy = createProxyServer({ changeOrigin: true }).on('error', () => {});
  let targets: string[] = [];
  const turns = { request: 0, socket: 0 };
  const next = (kind: keyof typeof turns) => ({ target: targets[turns[kind]++ % targets.length] });
  const server = https
    .createServer({ key, cert }, (request, response) =>
      proxy.web(request, response, next('request')).catch(() => {}),
    )
    .on('upgrade', (request, socket, head) =>
      proxy.ws(request, socket, next('socket'), head).catch(() => {}),
    );
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    origin: `https://127.0.0.1:${server.address().port}`,
    leadTo: (...origins: string[]) => void (targets = origins),
  };
}
