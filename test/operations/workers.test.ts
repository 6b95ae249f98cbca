import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { openBookshop } from '../support/bookshop.ts';
import { catalogueProject, codesOf, importRule, serveCatalogue, settled } from '../support/catalogue.ts';
import { createDatabase, hasPostgres, sql } from '../support/programs.ts';
import { startServer } from '../support/startServer.ts';
import { createProject, encloseList, signUp } from '../support/team.ts';

const TOKEN = 'a-token-for-the-metrics';
const BROKEN_ENGINE = { NODE_OPTIONS: `--require ${path.resolve('test/operations/brokenEngine.cjs')}` };

describe.skipIf(!hasPostgres)('a server that leaves jobs to workers', () => {
  let databaseUrl, server, owner, site, projectId, ruleId;
  beforeAll(async () => {
    databaseUrl = await createDatabase();
    const env = { SITELOOM_METRICS_TOKEN: TOKEN };
    server = await startServer({ databaseUrl, env, args: ['--jobs', 'workers', '--log-level', 'info'] });
    owner = await signUp(server, server.joinCode, 'owner');
    site = await serveCatalogue({ pages: 400 });
  });
  afterAll(async () => {
    site.close();
    await server.stop();
  });

  async function startWorker(env = {}) {
    const worker = await startServer({ command: 'worker', databaseUrl, env, args: ['--log-level', 'debug'] });
    onTestFinished(worker.stop);
    return worker;
  }
  async function serve(options) {
    const site = await serveCatalogue(options);
    onTestFinished(site.close);
    return site;
  }
  const stateOf = async (jobId) => (await owner.read('job', jobId, 'state')).state;
  const metrics = async () => (await server.as(TOKEN).get('/metrics')).text();
  const failuresOf = async ({ id }) => {
    const { failures } = await owner.read('job', id, 'failures { nodes { url cause } }');
    return Object.fromEntries(failures.nodes.map(({ url, cause }) => [new URL(url).pathname, cause]));
  };

  it('has its jobs done once there are workers, who share a big run', async () => {
    const { id } = await owner.call('importSample', { projectId: await createProject(owner) }, 'id');
    expect(await metrics()).toContain('siteloom_jobs{kind="IMPORT_SAMPLE",state="QUEUED"} 1');
    expect(await metrics()).toContain('siteloom_workers 0');
    await owner.call('cancelJob', { jobId: id }, 'id');

    const workers = await Promise.all([startWorker(), startWorker()]);
    expect(await metrics()).toContain('siteloom_workers 2');
    ({ projectId, ruleId } = await catalogueProject(owner, site));
    const run = async () => {
      await owner.finish('runRule', { ruleId });
      expect(await codesOf(owner, ruleId)).toEqual(site.codes);
      return workers.map((worker) => worker.log().includes('A part is done.'));
    };
    await expect.poll(run).toEqual([true, true]);
    await settled(owner, projectId);
    expect(await sql(databaseUrl, 'SELECT FROM "Step"')).toEqual([]);
    expect(server.log()).not.toContain('A job has begun.');
  });

  it('keeps room for other projects beside one with many jobs, and passes jobs on when a worker stops', async () => {
    const worker = await startWorker();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const busy = await createProject(owner);
    const jobIds = [];
    for (let crawl = 0; crawl < 9; crawl++) {
      const slow = await serve({ pages: 1, before: () => released });
      jobIds.push((await owner.call('startCrawl', { projectId: busy, ...slow.crawl }, 'id')).id);
    }
    const running = async () =>
      (await Promise.all(jobIds.map(stateOf))).filter((state) => state === 'RUNNING');
    await expect.poll(running).toHaveLength(4);

    const other = await createProject(owner);
    const { origins } = await serve({ hosts: 2, pages: 2 });
    await owner.finish('startCrawl', { projectId: other, url: origins[1] });
    const { pages } = await owner.read('project', other, 'pages { nodes { id html } }');
    const [page] = pages.nodes;
    await encloseList(owner, { ...page, html: page.html.replace('<ul ', '<ul>') });
    expect(await running()).toHaveLength(4);

    expect(await worker.stop()).toBe(0);
    expect(await running()).toEqual([]);
    release();
    await startWorker();
    await settled(owner, busy);
    expect(await Promise.all(jobIds.map(stateOf))).toEqual(Array(9).fill('DONE'));
  });

  it('does not run together two jobs that have each been on a worker that died twice', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const jobIds = [];
    for (const lapses of [2, 2, 1]) {
      const slow = await serve({ pages: 1, before: () => released });
      const { id } = await owner.call(
        'startCrawl',
        { projectId: await createProject(owner), ...slow.crawl },
        'id',
      );
      await sql(databaseUrl, `UPDATE "Job" SET lapses = ${lapses} WHERE id = '${id}'`);
      jobIds.push(id);
    }
    await startWorker();
    const states = () => Promise.all(jobIds.map(stateOf));
    await expect.poll(async () => (await states()).sort()).toEqual(['QUEUED', 'RUNNING', 'RUNNING']);
    expect(await stateOf(jobIds[2])).toBe('RUNNING');
    release();
    await expect.poll(states).toEqual(['DONE', 'DONE', 'DONE']);
  });

  it('fails only the pages that hang or crash a thread, which keep their records', async () => {
    await startWorker({ ...BROKEN_ENGINE, SITELOOM_PAGE_SECONDS: '1' });
    const faults = {
      '/shelf/3': 'It was given up after 1 second, which is as long as this may take.',
      '/shelf/4': 'Something went wrong on the server. Its log has the cause.',
      '/shelf/5': 'Something went wrong on the server. Its log has the cause.',
    };
    const small = await serve({
      pages: 9,
      extra: (_host, page) => `<a href="/?from=H0P${page}N0${page === 7 ? 'H1P1N0' : ''}"></a>`,
    });
    const [run, crawl] = await Promise.all([
      owner.finish('runRule', { ruleId }),
      owner.finish('startCrawl', {
        projectId: await createProject(owner),
        ...small.crawl,
        exclude: ['/?from'],
      }),
    ]);
    expect(await failuresOf(crawl)).toEqual(faults);
    expect(crawl.detail).toContain('Stored 6 pages');
    expect(await failuresOf(run)).toEqual(faults);
    expect(await codesOf(owner, ruleId)).toEqual(site.codes);
    expect(run.detail).toContain('0 added, 0 changed, 0 removed');
  });

  it('keeps the cells of a linked page that crashes, and imports a rule and finds datasets without it', async () => {
    await startWorker(BROKEN_ENGINE);
    const shop = await openBookshop(owner);
    onTestFinished(shop.site.close);
    const { ruleId, projectId, stock } = shop;
    const details = await shop.teachDetails();
    await owner.call('followLink', { ruleId, linkSlotId: shop.slotIds.link, detailRuleId: details.ruleId });
    await owner.finish('runRule', { ruleId });
    const records = () => owner.read('rule', ruleId, 'records { nodes { id values } }');
    const before = await records();

    shop.restock([{ ...stock[0], length: 'Unreadable' }, ...stock.slice(1)]);
    const run = await shop.recrawl();
    expect(run.detail).toContain('0 added, 0 changed, 0 removed. Could not read 1 page.');
    expect(await records()).toEqual(before);

    await importRule(owner, projectId, (await owner.read('rule', details.ruleId, 'file')).file);
    await settled(owner, projectId);
    const { jobs } = await owner.read(
      'project',
      projectId,
      'jobs { nodes { kind state failures { nodes { url } } } }',
    );
    for (const kind of ['RUN_RULE', 'IMPORT_RULE', 'FIND_DATASETS']) {
      const failures = { nodes: [{ url: shop.site.origin + stock[0].path }] };
      expect(jobs.nodes.find((job) => job.kind === kind)).toEqual({ kind, state: 'DONE', failures });
    }
  });

  it('tries a job again after a fault, and fails one that always has it', async () => {
    const worker = await startWorker();
    await sql(
      databaseUrl,
      `CREATE SEQUENCE tries;
       CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
         IF nextval('tries') <= 6 THEN RAISE 'No space left on device' USING ERRCODE = 'disk_full'; END IF;
         RETURN NEW; END $$;
       CREATE TRIGGER fail BEFORE INSERT ON "Run" FOR EACH ROW WHEN (NEW."ruleId" = '${ruleId}') EXECUTE FUNCTION fail()`,
    );
    await expect(owner.finish('runRule', { ruleId })).rejects.toThrow(
      'FAILED: It failed 5 times. The database’s disk is full. Whoever runs the server needs to make room on it.',
    );
    await owner.finish('runRule', { ruleId });
    expect(worker.log().match(/A job has met a fault/g)).toHaveLength(6);
  });

  it('makes no job whose entry in the queue cannot be written', async () => {
    const projectId = await createProject(owner);
    await sql(databaseUrl, 'ALTER TABLE pgboss.job ADD CONSTRAINT closed CHECK (false) NOT VALID');
    await expect(owner.call('importSample', { projectId }, 'id')).rejects.toThrow('INTERNAL_SERVER_ERROR');
    await sql(databaseUrl, 'ALTER TABLE pgboss.job DROP CONSTRAINT closed');
    expect(await sql(databaseUrl, `SELECT FROM "Job" WHERE "projectId" = '${projectId}'`)).toEqual([]);
  });

  it('takes up jobs and schedules that the queue has lost, as after restoring a backup', async () => {
    const [{ crawl }, projectId] = await Promise.all([serve({ pages: 1 }), createProject(owner)]);
    const job = await owner.call('startCrawl', { projectId, ...crawl, settings: { everyMinutes: 90 } }, 'id');
    await sql(databaseUrl, 'DELETE FROM pgboss.job');
    await startWorker();
    await expect.poll(() => stateOf(job.id)).toBe('DONE');

    await sql(
      databaseUrl,
      `DELETE FROM pgboss.job; UPDATE "Crawl" SET "nextAt" = now() WHERE "everyMinutes" = 90`,
    );
    await startWorker();
    const rounds = `SELECT state FROM "Job" WHERE kind = 'CRAWL' AND "projectId" = '${projectId}'`;
    await expect.poll(() => sql(databaseUrl, rounds)).toEqual([{ state: 'DONE' }, { state: 'DONE' }]);
    const next = `SELECT round(extract(epoch FROM start_after - now()) / 600)::int * 10 AS minutes
      FROM pgboss.job WHERE name = 'crawl-schedules' AND state = 'created'`;
    await expect.poll(() => sql(databaseUrl, next)).toEqual([{ minutes: 90 }]);
    await settled(owner, projectId);
  });

  it('answers health checks, gives metrics only for the token, and logs no secret', async () => {
    const status = async (client, path) => (await client.get(path)).status;
    expect(await status(server.as(), '/healthz')).toBe(200);
    expect(await status(server.as(), '/readyz')).toBe(200);
    expect(await status(server.as(), '/metrics')).toBe(401);
    expect(await status(owner, '/metrics')).toBe(401);
    expect(await metrics()).toMatch(
      /^siteloom_request_seconds_count\{route="\/graphql",status="200"\} \d+$/m,
    );

    const lines = server.log().trim().split('\n').map(JSON.parse);
    expect(lines).toContainEqual(expect.objectContaining({ level: 'info', route: '/graphql', status: 200 }));
    for (const secret of [TOKEN, owner.token, server.joinCode]) expect(server.log()).not.toContain(secret);
  });

  it('answers the request that it has before it stops', async () => {
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const request = http.request(`${server.origin}/graphql`, { method: 'POST', headers });
    await once(request, 'continue');
    const socket = new WebSocket(`${server.origin.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    await once(socket, 'open');
    process.kill(server.pid, 'SIGTERM');
    expect((await once(socket, 'close'))[0]).toBe(1001);
    const [response] = await once(request.end('{"query":"{ __typename }"}'), 'response');
    expect(await json(response)).toEqual({ data: { __typename: 'Query' } });
    expect(await server.ended).toBe(0);
  });
});

describe('a wrong setting', () => {
  it.each([
    [{ command: 'worker' }, 'A worker needs DATABASE_URL'],
    [{ args: ['--jobs', 'workers'] }, '"--jobs workers" needs DATABASE_URL'],
    [{ databaseUrl: 'mysql://loom' }, 'DATABASE_URL must look like postgresql://'],
    [{ env: { SITELOOM_METRICS_TOKEN: 'short' } }, 'SITELOOM_METRICS_TOKEN needs at least 16 characters.'],
    [{ env: { SITELOOM_PAGE_SECONDS: '1m' } }, 'SITELOOM_PAGE_SECONDS is "1m". Give a whole number'],
    [{ env: { SITELOOM_LOG_LEVEL: 'loud' } }, 'Allowed choices are error, warn, info, debug.'],
    [{ args: ['--host', ''] }, 'It cannot be empty.'],
    [{ args: ['--browser', '/no/chromium'] }, 'There is no program at that path.'],
  ])('is refused at the start: %j', async (options, message) => {
    await expect(startServer(options)).rejects.toThrow(message);
  });
});
