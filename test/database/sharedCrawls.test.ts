import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { linksTo, serveSite } from '../../apps/api/src/sources/site.fixture.ts';
import { createDatabase, hasPostgres, sql } from '../support/programs.ts';
import { startServer } from '../support/startServer.ts';
import { createProject, signUp } from '../support/team.ts';

const PATHS = Array.from({ length: 20 }, (_, index) => `/${index}`);

describe.skipIf(!hasPostgres)('crawls on two nodes', () => {
  let databaseUrl, nodes, owner;
  beforeAll(async () => {
    databaseUrl = await createDatabase();
    const env = { SITELOOM_SECRET_KEY: 'the same long key on both of the nodes' };
    nodes = await Promise.all([startServer({ databaseUrl, env }), startServer({ databaseUrl, env })]);
    owner = await signUp(nodes[0], nodes[0].joinCode, 'owner');
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  const start = async (args) =>
    owner.call('startCrawl', { projectId: await createProject(owner), ...args }, 'id crawl { id }');
  const endOf = async (client, { id }) => (await client.updatesOf(id)).at(-1).detail;

  it('sign in on a schedule, with secrets that neither the database nor the log holds', async () => {
    const heard = [];
    const { origin } = await serveSite({
      '/': (response, { headers }) => response.end(void heard.push(headers)),
    });
    const settings = { credentials: { cookies: 'session=marzipan' }, everyMinutes: 60 };
    const job = await start({ url: origin.replace('//', '//jo:marzipan@'), settings });
    await endOf(owner, job);
    await sql(
      databaseUrl,
      `UPDATE "Crawl" SET "nextAt" = now() - interval '1 s'; UPDATE pgboss.job SET start_after = now()`,
    );
    const crawl = () => owner.read('crawl', job.crawl.id, 'url hasCredentials job { state }');
    await expect.poll(() => heard).toHaveLength(2);
    await expect.poll(crawl).toEqual({ url: `${origin}/`, hasCredentials: true, job: { state: 'DONE' } });
    expect(heard[1]).toMatchObject({
      cookie: 'session=marzipan',
      authorization: `Basic ${btoa('jo:marzipan')}`,
    });
    expect(await sql(databaseUrl, `SELECT FROM "Job" WHERE kind = 'CRAWL'`)).toHaveLength(2);

    const [{ dump }] = await sql(
      databaseUrl,
      `SELECT database_to_xml(true, false, '')::text || string_agg(encode(credentials, 'escape'), '') AS dump FROM "Crawl"`,
    );
    expect(dump).toContain(origin);
    expect(dump + nodes.map((node) => node.log())).not.toMatch(new RegExp(`marzipan|${btoa('jo:marzipan')}`));
  });

  it('press a host no harder together than one would', async () => {
    let [underWay, most] = [0, 0];
    const { origin } = await serveSite({
      async '*'(response) {
        most = Math.max(most, ++underWay);
        await sleep(10);
        underWay--;
        response.end(linksTo(...PATHS.slice(0, 5)));
      },
    });
    // More than one node takes.
    const jobs = await Promise.all(
      PATHS.slice(0, 6).map(() => start({ url: origin, settings: { concurrency: 2, sitemaps: false } })),
    );
    for (const job of jobs) expect(await endOf(owner, job)).toBe('Stored 6 pages.');
    expect(most).toBeLessThanOrEqual(2);
  });

  it('share one crawl, which goes on when one is killed, losing no page and storing none twice', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const stalling = (response, { url }) =>
      (url === '/19' ? released : Promise.resolve()).then(() => response.end(url));
    const sites = await Promise.all(
      PATHS.slice(0, 8).map(() => serveSite({ '/': linksTo(...PATHS), '*': stalling })),
    );
    const [url, ...moreUrls] = sites.map(({ origin }) => origin);
    const job = await start({ url, moreUrls, settings: { sitemaps: false } });
    await expect
      .poll(
        async () => (await owner.read('job', job.id, 'crawl { counts { fetched } }')).crawl.counts.fetched,
      )
      .toBe(160);
    expect(await sql(databaseUrl, `SELECT DISTINCT holder FROM "Lane"`)).toHaveLength(2);

    await nodes[0].kill();
    release();
    const survivor = nodes[1].as(owner.token);
    expect(await endOf(survivor, job)).toBe('Stored 168 pages.');
    for (const { requests } of sites) {
      const pages = requests.filter((path) => !['/robots.txt', '/19'].includes(path));
      expect(pages.sort()).toEqual(['/', ...PATHS.slice(0, 19)].sort());
    }
    const versions = `SELECT FROM "PageVersion" JOIN "Address" USING ("pageId") WHERE "crawlId" = '${job.crawl.id}'`;
    expect(await sql(databaseUrl, versions)).toHaveLength(168);
  });
});
