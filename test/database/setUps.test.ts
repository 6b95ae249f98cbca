// PostgreSQL as people have it. The tests' server is in New York's time zone, and writes dates day first.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { writeCertificate } from '../support/certificate.ts';
import { findProgram } from '../support/findProgram.ts';
import { createDatabase, hasPostgres, sql } from '../support/programs.ts';
import { runCommand, scratchFolder, startServer } from '../support/startServer.ts';
import { createProject, invite, signUp } from '../support/team.ts';

const pgbouncer = findProgram(['pgbouncer'], ['/usr/sbin']);
const nameOf = (databaseUrl: string) => new URL(databaseUrl).pathname.slice(1);

async function start(databaseUrl: string) {
  const server = await startServer({ databaseUrl });
  onTestFinished(server.stop);
  return { server, owner: await signUp(server, server.joinCode, 'owner') };
}

/** The times of a change, which SQL writes, and of its project, which Prisma does, are both the present. */
async function expectTrueTimes(owner) {
  const before = Date.now();
  const projectId = await createProject(owner);
  const seen = owner.collect('changes', { projectId, afterSeq: 0 }, 'createdAt');
  await owner.call('renameProject', { projectId, name: 'Ferns' });
  await expect.poll(() => seen).toHaveLength(1);
  for (const { createdAt } of [seen[0], await owner.read('project', projectId, 'createdAt')]) {
    expect(Date.parse(createdAt)).toBeGreaterThanOrEqual(before - 1);
    expect(Date.parse(createdAt)).toBeLessThanOrEqual(Date.now());
  }
  return projectId;
}

/** PgBouncer in session mode, which takes only TLS, with a certificate of its own. */
async function startPooler(databaseUrl: string) {
  const folder = scratchFolder();
  fs.chmodSync(folder, 0o755);
  const { file } = writeCertificate(folder);
  const free = net.createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');
  const settings = `[databases]
loom = host=${inject('postgresSocketFolder')} dbname=${nameOf(databaseUrl)} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = session
client_tls_sslmode = require
client_tls_key_file = ${file}
client_tls_cert_file = ${file}
`;
  fs.writeFileSync(path.join(folder, 'pgbouncer.ini'), settings);
  const asUser = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const pooler = spawn(pgbouncer, [...asUser, path.join(folder, 'pgbouncer.ini')]);
  onTestFinished(() => {
    pooler.kill('SIGKILL');
    fs.rmSync(folder, { recursive: true });
  });
  let log = '';
  pooler.stderr.on('data', (chunk) => (log += chunk));
  await expect.poll(() => log).toContain('process up');
  return { url: `postgresql://postgres@127.0.0.1:${port}/loom`, file };
}

describe.skipIf(!hasPostgres)('a PostgreSQL', () => {
  it('in another time zone gives true times, and ends invitations, tokens and sessions when they are due', async () => {
    const databaseUrl = await createDatabase();
    expect(await sql(databaseUrl, 'SHOW timezone')).toEqual([{ TimeZone: 'America/New_York' }]);
    const { server, owner } = await start(databaseUrl);
    const projectId = await expectTrueTimes(owner);

    const { code } = await invite(owner, projectId, 'EDITOR');
    const { token } = await owner.call('createApiToken', { name: 'A day', days: 1 }, 'token');
    const [{ hours }] = await sql(
      databaseUrl,
      `SELECT round(extract(epoch FROM "expiresAt" - now()) / 3600)::int AS hours FROM "Token" WHERE name = 'A day'`,
    );
    expect(hours).toBe(24);

    const expireIn = (interval: string) =>
      sql(
        databaseUrl,
        `UPDATE "Token" SET "expiresAt" = now() + '${interval}'; UPDATE "Invitation" SET "expiresAt" = now() + '${interval}'`,
      );
    const standing = () =>
      Promise.all([
        server.as().ask(`{ invitation(code: "${code}") { role } }`),
        ...[server.as(token), owner].map((client) =>
          client.ask('{ projects { totalCount } }').catch(({ message }) => message.split(':')[0]),
        ),
      ]);
    await expireIn('10 minutes');
    expect(await standing()).toEqual([{ role: 'EDITOR' }, { totalCount: 1 }, { totalCount: 1 }]);
    await expireIn('-1 second');
    await expect.poll(standing).toEqual([null, 'UNAUTHENTICATED', 'UNAUTHENTICATED']);
    await expect(signUp(server, code, 'late')).rejects.toThrow('expired');
  });

  it('that the role does not own names the grants with which it then works', async () => {
    const ownersUrl = await createDatabase();
    const role = `${nameOf(ownersUrl)}_role`;
    await sql(ownersUrl, `CREATE ROLE ${role} LOGIN`);
    const databaseUrl = ownersUrl.replace('postgres@', `${role}@`);
    const { message } = await startServer({ databaseUrl }).catch((error) => error);
    const [cause, grants] = message.split(' run: ');
    expect(cause).toContain("The role in DATABASE_URL may not create tables. Have the database's owner");
    await sql(ownersUrl, grants);
    await expectTrueTimes((await start(databaseUrl)).owner);
  });

  it.skipIf(!pgbouncer)(
    'behind PgBouncer and a private certificate works, and names the way to trust it (needs pgbouncer)',
    async () => {
      const { url, file } = await startPooler(await createDatabase());
      await expect(runCommand(['backup', '-'], { databaseUrl: `${url}?sslmode=require` })).rejects.toThrow(
        'Name its authority with sslrootcert=FILE, or encrypt without the check with sslmode=no-verify.',
      );
      await expectTrueTimes((await start(`${url}?sslmode=verify-full&sslrootcert=${file}`)).owner);
      expect(await runCommand(['prune'], { databaseUrl: `${url}?sslmode=no-verify` })).toMatch(/\d/);
    },
  );
});
