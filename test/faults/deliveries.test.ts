import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openBookshop } from '../support/bookshop.ts';
import { createDatabase, hasPostgres, sql } from '../support/programs.ts';
import { serveReceiver } from '../support/receiver.ts';
import { scratchFolder, startServer } from '../support/startServer.ts';
import { addMember, signUp } from '../support/team.ts';

// Waits are skipped by moving the queue's times. Each test goes on from where the one before ended.
describe.skipIf(!hasPostgres)('a change is delivered at least once', () => {
  const data = scratchFolder();
  let databaseUrl, server, owner, shop, receiver, secret, webhookId;
  const start = () => startServer({ data, databaseUrl, env: { SITELOOM_LEASE_SECONDS: '3' } });
  const query = (text: string) => sql(databaseUrl, text);
  const QUEUE = `name = 'webhook-deliveries'`;
  const hurry = () => query(`UPDATE pgboss.job SET start_after = now() WHERE ${QUEUE} AND state = 'retry'`);
  const latest = async () =>
    (await query(`SELECT * FROM "Delivery" WHERE "webhookId" = '${webhookId}' ORDER BY position DESC`))[0];
  const prices = () => receiver.messages('/hook', secret).map(({ data }) => data.changes[0].after.price);
  const changePrice = (price: number) => {
    shop.stock[0].price = `£${price}.00`;
    shop.restock(shop.stock);
    return shop.recrawl(owner);
  };
  const restart = async (meanwhile: string) => {
    await server.kill();
    await query(meanwhile);
    server = await start();
    owner = server.as(owner.token);
  };

  beforeAll(async () => {
    databaseUrl = await createDatabase();
    [server, receiver] = await Promise.all([start(), serveReceiver()]);
    owner = await signUp(server, server.joinCode, 'owner');
    shop = await openBookshop(owner);
    await owner.finish('runRule', { ruleId: shop.ruleId });
    const url = `${receiver.origin}/hook`;
    ({ secret, id: webhookId } = await owner.call(
      'createWebhook',
      { projectId: shop.projectId, url },
      'id secret',
    ));
  });
  afterAll(async () => {
    await server.stop();
    [shop.site, receiver].forEach(({ close }) => close());
    fs.rmSync(data, { recursive: true });
  });

  it('to a receiver that is down, and then wrong: first within a minute, and then for a day', async () => {
    receiver.close();
    await changePrice(1);
    await expect.poll(latest).toMatchObject({ state: 'PENDING', error: expect.stringContaining('refused') });
    const [entry] = await query(
      `SELECT retry_delay, retry_limit, retry_backoff FROM pgboss.job WHERE ${QUEUE}`,
    );
    // pg-boss waits from 1 to 2 times the delay, and doubles that at each retry.
    expect([entry.retry_backoff, 2 * entry.retry_delay < 60]).toEqual([true, true]);
    expect(entry.retry_delay * (2 ** entry.retry_limit - 1)).toBeGreaterThan(24 * 3600);

    receiver.answer = (response) => response.writeHead(500).end();
    await receiver.reopen();
    await expect.poll(() => hurry().then(latest)).toMatchObject({ state: 'PENDING', status: 500 });
    receiver.answer = (response) => response.end();
    await expect.poll(() => hurry().then(latest)).toMatchObject({ state: 'DELIVERED', status: 200 });
    expect(new Set(prices())).toEqual(new Set([1]));
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
      new Set([(await latest()).id]),
    );
  });

  it('when the server is killed while it sends, or loses its queue as in a restore', async () => {
    receiver.requests.length = 0;
    receiver.answer = () => {};
    await changePrice(2);
    await expect.poll(prices).toEqual([2]);
    await restart(`UPDATE pgboss.job SET started_on = now() - interval '20 s' WHERE ${QUEUE}`);
    await expect.poll(() => hurry().then(prices)).toEqual([2, 2]);

    await server.kill();
    receiver.answer = (response) => response.end();
    await restart(`DELETE FROM pgboss.job WHERE ${QUEUE}`);
    await expect.poll(latest).toMatchObject({ state: 'DELIVERED' });
    expect(prices()).toEqual([2, 2, 2]);
  });

  it('when the run’s last transaction fails: the records and their message commit together', async () => {
    receiver.requests.length = 0;
    // A sequence is not rolled back, so only the first commit fails.
    await query(`
      CREATE SEQUENCE tries;
      CREATE FUNCTION fail_once() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN IF nextval(''tries'') = 1 THEN RAISE ''cut off''; END IF; RETURN NULL; END';
      CREATE CONSTRAINT TRIGGER fail_once AFTER INSERT ON "Delivery" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail_once()`);
    expect((await changePrice(3)).detail).toContain('1 changed');
    await expect.poll(latest).toMatchObject({ state: 'DELIVERED' });
    expect([prices(), server.log().includes('cut off')]).toEqual([[3], true]);
  });

  it('when a schedule by the clock is due, and it is said when that has lapsed', async () => {
    receiver.requests.length = 0;
    const editor = await addMember(server, owner, shop.projectId, 'EDITOR');
    const [{ id: crawlId }] = await query('SELECT id FROM "Crawl"');
    await editor.call(
      'updateCrawl',
      { crawlId, settings: { cron: '0 2 29 2 *', timeZone: 'Asia/Tokyo' } },
      'id',
    );
    const makeDue = () =>
      query(`UPDATE "Crawl" SET "nextAt" = now() - interval '1 s';
        UPDATE pgboss.job SET start_after = now() WHERE name = 'crawl-schedules' AND state = 'created'`);
    const nextAt = async () => (await owner.read('rule', shop.ruleId, 'crawls { nextAt }')).crawls[0].nextAt;
    shop.stock[0].price = '£3.50';
    shop.restock(shop.stock);
    await makeDue();
    await expect.poll(prices).toEqual([3.5]);
    expect(await nextAt()).toMatch(/-02-28T17:00:00/);

    await owner.call('removeMember', {
      projectId: shop.projectId,
      userId: (await editor.ask('{ viewer { id } }')).id,
    });
    await makeDue();
    await expect
      .poll(() => receiver.messages('/hook', secret)[1])
      .toMatchObject({ type: 'crawl.failed', text: expect.stringContaining('Its schedule has ended') });
    expect(await nextAt()).toBeNull();
  });

  it('while another receiver never answers, which holds up no run and no other delivery', async () => {
    receiver.requests.length = 0;
    receiver.answer = (response, path) => path === '/slow' || response.end();
    const slow = await owner.call(
      'createWebhook',
      { projectId: shop.projectId, url: `${receiver.origin}/slow` },
      'id',
    );
    for (let test = 0; test < 10; test++) await owner.call('testWebhook', { webhookId: slow.id }, 'id');
    await changePrice(4);
    await expect.poll(prices).toEqual([4]);
    const { webhooks } = await owner.read(
      'project',
      shop.projectId,
      'webhooks { deliveries { nodes { attempts } } }',
    );
    // None of its requests has run out of time yet, and it has been sent only four at once.
    expect(webhooks[0].deliveries.nodes).toEqual(Array(11).fill({ attempts: 0 }));
    expect(receiver.at('/slow')).toHaveLength(4);
    await owner.call('deleteWebhook', { webhookId: slow.id }, '');
  });

  it('or is shown as failed, once its retries are used up', async () => {
    receiver.answer = (response) => response.writeHead(404).end();
    await owner.call('testWebhook', { webhookId }, 'id');
    const exhaust = () =>
      query(
        `UPDATE pgboss.job SET retry_count = retry_limit - 1, start_after = now() WHERE ${QUEUE} AND state = 'retry'`,
      );
    await expect.poll(() => exhaust().then(latest)).toMatchObject({ state: 'FAILED', status: 404 });
  });

  it('with no secret or address in the database or the log', async () => {
    const [{ stored }] = await query(`
      SELECT concat((SELECT json_agg(w) FROM "Webhook" w), (SELECT string_agg(encode(sealed, 'escape'), '') FROM "Webhook"),
        (SELECT json_agg(d) FROM "Delivery" d), (SELECT json_agg(j) FROM pgboss.job j)) AS stored`);
    expect(stored).toContain(webhookId);
    for (const kept of [secret.slice(6), '/hook']) expect(stored + server.log()).not.toContain(kept);
  });
});
