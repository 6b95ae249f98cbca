// TLS and proxies, on both sides of the server. Everything listens on loopback.

import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import { Server as Proxy } from 'proxy-chain';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { button, inBrowser } from '../browser/browsing.ts';
import { writeCertificate } from '../support/certificate.ts';
import { hasPostgres } from '../support/programs.ts';
import { scratchFolder, startServer } from '../support/startServer.ts';
import { addMember, crawlProject, createProject } from '../support/team.ts';
import { tlsProxy } from '../support/tlsProxy.ts';

const folder = scratchFolder();
const certificate = writeCertificate(folder);
const front = await tlsProxy();
const relayed = new Set<string>();
const outbound = new Proxy({
  host: '127.0.0.1',
  port: 0,
  prepareRequestFunction({ hostname, port, username, password }) {
    relayed.add(`${hostname}:${port}`);
    return { requestAuthentication: `${username}:${password}` !== 'loom:sesame' };
  },
});
await outbound.listen();
afterAll(async () => {
  await outbound.close(true);
  fs.rmSync(folder, { recursive: true });
});

async function serveOverTls({ key, cert }) {
  const site = https.createServer({ key, cert }, ({ url }, response) =>
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end('<title>Secure</title>'),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  return `127.0.0.1:${site.address().port}`;
}

const args = ['--public-url', front.origin, '--proxy', `http://loom:sesame@127.0.0.1:${outbound.port}`];

inBrowser(
  'A server between proxies',
  (t) => {
    it('crawls HTTP and HTTPS sites through its outbound proxy, and says plainly why TLS fails', async () => {
      const secure = await serveOverTls(certificate);
      expect(Object.keys((await crawlProject(t.owner, `https://${secure}`)).pages)).toEqual(['/']);
      expect(Object.keys((await crawlProject(t.owner, t.site.origin)).pages)).toHaveLength(16);
      expect([...relayed]).toEqual([secure, new URL(t.site.origin).host]);

      const unknown = await serveOverTls(writeCertificate(fs.mkdtempSync(`${folder}/`)));
      await expect(crawlProject(t.owner, `https://${unknown}`)).rejects.toThrow(
        'start Siteloom with NODE_EXTRA_CA_CERTS set',
      );
      await expect(crawlProject(t.owner, t.site.origin.replace('http', 'https'))).rejects.toThrow(
        'The site does not speak HTTPS on that port. Try its address with http://.',
      );
    });

    it.skipIf(!hasPostgres)(
      'shows an edit live when two nodes take turns behind TLS, and goes on when one stops',
      async () => {
        const other = await startServer({ databaseUrl: t.server.databaseUrl, args });
        onTestFinished(other.stop);
        const projectId = await createProject(t.owner);
        const { email } = await addMember(t.server, t.owner, projectId, 'EDITOR');
        const address = `${front.origin}/overview?project=${projectId}`;
        front.leadTo(t.server.origin, other.origin);
        const [owner, editor] = [await t.open(address, t.owner.email), await t.open(address, email)];
        for (const [from, to, name] of [
          [owner, editor, 'Ferns'],
          [editor, owner, 'Reeds'],
        ]) {
          await from.getByRole('heading', { level: 1 }).getByRole('button').click();
          await from.getByRole('menuitem', { name: 'Rename the project' }).click();
          await from.getByLabel('Project name').fill(name);
          await button(from, 'Rename').click();
          await button(to, name).waitFor();
          // From here on, whoever had a socket to the other node must come back on this one.
          front.leadTo(t.server.origin);
          await other.stop();
        }
      },
    );
  },
  args,
  { NODE_EXTRA_CA_CERTS: certificate.file },
);
