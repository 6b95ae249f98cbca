import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBookshop, SECOND_LOOK } from '../support/bookshop.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { serveReceiver } from '../support/receiver.ts';

// Each test goes on from the shop as the one before left it.
onOneDatabase('the embedded database', (t) => {
  let shop, receiver;
  const hooks = {};
  const heard = (name: string) => receiver.messages(`/${name}`, hooks[name].secret);
  const create = (args: object) =>
    t.owner.call('createWebhook', { projectId: shop.projectId, ...args }, 'id secret');
  const listed = async (selection: string) =>
    (await t.owner.read('project', shop.projectId, `webhooks { ${selection} }`)).webhooks;
  const rows = async (path: string) => (await t.owner.get(path)).json();
  const sent = () =>
    expect
      .poll(async () =>
        (await listed('deliveries { nodes { state } }')).flatMap(({ deliveries }) => deliveries.nodes),
      )
      .not.toContainEqual({ state: 'PENDING' });
  const recrawl = async (look?) => {
    shop.restock(shop.stock, look);
    await shop.recrawl();
    await sent();
  };

  beforeAll(async () => {
    [shop, receiver] = await Promise.all([openBookshop(t.owner), serveReceiver()]);
    hooks.all = await create({ url: `${receiver.origin}/all` });
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
  });
  afterAll(() => [shop.site.close(), receiver.close()]);

  it('watches a table in one step: a schedule by the clock, and a webhook', async () => {
    const watch = (schedule: object, slot = 'price') =>
      t.owner.call(
        'watchRule',
        {
          ruleId: shop.ruleId,
          url: `${receiver.origin}/fell`,
          schedule,
          filter: { when: [{ slot, test: Symbol('FELL') }] },
        },
        'id secret condition',
      );
    const crawls = async () =>
      (await t.owner.read('rule', shop.ruleId, 'crawls { id dailyAt cron timeZone nextAt }')).crawls;
    await expect(watch({ dailyAt: '02:00' }, 'title')).rejects.toThrow(
      'The test FELL of "title" needs a column of one number',
    );
    await expect(watch({})).rejects.toThrow('Give "schedule" one of');
    expect(await crawls()).toMatchObject([{ nextAt: null }]);

    hooks.fell = await watch({ dailyAt: '02:00', timeZone: 'Asia/Kolkata' });
    expect(hooks.fell.condition).toBe('price fell');
    const [crawl] = await crawls();
    expect(crawl).toMatchObject({
      dailyAt: '02:00',
      cron: '0 2 * * *',
      nextAt: expect.stringMatching(/T20:30:00.000Z$/),
    });
    const ended = await t.owner.call(
      'updateCrawl',
      { crawlId: crawl.id, settings: { everyMinutes: null } },
      'cron nextAt',
    );
    expect(ended).toEqual({ cron: null, nextAt: null });
  });

  it('posts what a crawl changed, signed, and to each webhook only what it asked for', async () => {
    const kept = { ruleId: shop.ruleId, filter: { kinds: [Symbol('CHANGED')], slots: ['published'] } };
    hooks.dates = await create({ url: `${receiver.origin}/dates`, ...kept });
    await t.owner.call('nameSlot', { slotId: shop.slotIds.price, name: 'cost' });
    await recrawl();
    expect(receiver.requests).toEqual([]);

    Object.assign(shop.stock[0], { price: '£11.00' });
    Object.assign(shop.stock[1], { price: '£9.00' });
    shop.stock.splice(2, 1);
    shop.stock.push({
      ...shop.stock[0],
      shelf: 'travel',
      title: '@all &lt;!here&gt;',
      path: '/travel/new.html',
    });
    await recrawl();

    const [{ type, data }] = heard('all');
    expect([type, data.dataset.name, data.run.number, data.omitted]).toEqual([
      'records.changed',
      'Books',
      3,
      0,
    ]);
    expect(
      data.changes.map(({ kind, changed, before, after }) => [kind, changed, before?.cost, after?.cost]),
    ).toEqual([
      ['changed', ['cost'], 12.5, 11],
      ['changed', ['cost'], 8.1, 9],
      ['removed', [], 20, undefined],
      ['added', [], undefined, 11],
    ]);
    const rest = await (await t.owner.get(data.changesUrl.replace(t.server.origin, ''))).text();
    expect(data.changes[0].after).toMatchObject({ cost_currency: 'GBP', cost_text: '£11.00' });
    expect(
      rest
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject(data.changes.map(({ id, before, after }) => ({ _id: id, ...(after ?? before) })));
    expect(heard('fell').map(({ text }) => text)).toEqual([
      `“Books” in “Nursery”: 1 changed. Amber Road: cost £12.50 → £11.00. ${t.server.origin}/records?project=${shop.projectId}&rule=${shop.ruleId}`,
    ]);
    expect(heard('dates')).toEqual([]);
  });

  it('lets no site mention anyone in a chat', async () => {
    shop.stock[0].price = '£10.00';
    shop.stock.at(-1).price = '£1.00';
    await recrawl();
    const { text, data } = heard('fell').at(-1);
    expect(text).toContain('@\u200ball ‹!here›: cost £11.00 → £1.00');
    expect(data.changes[1].after.title).toBe('@all <!here>');
  });

  it('gives a record’s history, and changes that add up to the table', async () => {
    const { records, changesUrl, latest } = await t.owner.read(
      'rule',
      shop.ruleId,
      `changesUrl(format: JSON) latest: changesUrl(format: JSON, since: 3)
      records {
        plain: downloadUrl(format: JSON) tracked: downloadUrl(format: JSON, withTracking: true)
        nodes { id firstSeenAt lastSeenAt historyUrl(format: JSON) history { nodes { kind runNumber values changed } } }
      }`,
    );
    const [amber] = records.nodes;
    expect(
      amber.history.nodes.map(({ kind, runNumber, values, changed }) => [
        kind,
        runNumber,
        values.price,
        changed,
      ]),
    ).toEqual([
      ['CHANGED', 4, 10, ['price']],
      ['CHANGED', 3, 11, ['price']],
      ['ADDED', 1, 12.5, []],
    ]);
    expect((await rows(amber.historyUrl)).map(({ cost, cost_before }) => [cost_before, cost])).toEqual([
      [null, 12.5],
      [12.5, 11],
      [11, 10],
    ]);
    expect((await rows(latest)).map(({ _change, _run }) => [_change, _run])).toEqual([
      ['changed', 4],
      ['changed', 4],
    ]);

    const [plain, tracked] = [await rows(records.plain), await rows(records.tracked)];
    expect(tracked).toEqual(
      records.nodes.map(({ id, firstSeenAt, lastSeenAt }, index) => ({
        _id: id,
        _first_seen: firstSeenAt,
        _last_seen: lastSeenAt,
        _run: 4,
        ...plain[index],
      })),
    );
    expect(Object.keys(plain[0]).slice(0, 3)).toEqual(['_url', '_topic', 'title']);
    const [old, added] = [tracked[0], tracked.at(-1)];
    expect([old._first_seen < added._first_seen, added._first_seen < added._last_seen]).toEqual([true, true]);

    const copy = new Map();
    for (const { _id, _change, title, cost } of await rows(changesUrl)) {
      expect(copy.has(_id)).toBe(_change !== 'added');
      if (_change === 'removed') copy.delete(_id);
      else copy.set(_id, [title, cost]);
    }
    expect(copy).toEqual(new Map(tracked.map(({ _id, title, cost }) => [_id, [title, cost]])));
    expect((await t.owner.get(latest.replace('since=3', 'since=9'))).status).toBe(400);
  });

  it('bounds a message, and counts what it leaves out', async () => {
    const many = Array.from({ length: 150 }, (_, index) => ({
      ...shop.stock[0],
      title: `Volume ${index}`,
      path: `/fiction/book-0.html?n=${index}`,
    }));
    shop.restock([...shop.stock, ...many]);
    await t.owner.finish('startCrawl', {
      projectId: shop.projectId,
      url: `${shop.site.origin}/fiction/`,
      maxDepth: 0,
      settings: { render: Symbol('NEVER') },
    });
    await expect.poll(() => heard('all').at(-1).data).toMatchObject({ counts: { added: 150 }, omitted: 50 });
    await recrawl();
  });

  it('tells once of a new layout, and of a crawl that has lost its login', async () => {
    const before = heard('fell').length;
    await recrawl(SECOND_LOOK);
    await recrawl(SECOND_LOOK);
    const site = await serveReceiver();
    site.answer = (response, path) => response.writeHead(path === '/robots.txt' ? 404 : 401).end();
    const crawl = {
      projectId: shop.projectId,
      url: site.origin,
      settings: { credentials: { cookies: 'session=old' } },
    };
    await expect(t.owner.finish('startCrawl', crawl).finally(site.close)).rejects.toThrow('FAILED');
    await sent();
    expect(heard('fell').slice(before)).toMatchObject([
      { type: 'layout.changed', data: { hasRepair: true, dataset: { id: shop.ruleId } } },
      { type: 'crawl.failed', data: { lostLogin: true, crawl: { url: `${site.origin}/` } } },
    ]);
  });

  it('sends a test, follows no redirect, and sends again under the same id', async () => {
    hooks.moved = await create({ url: `${receiver.origin.replace('//', '//ada:pass%20word@')}/moved` });
    receiver.answer = (response) => response.writeHead(307, { location: '/elsewhere' }).end();
    const { id } = await t.owner.call('testWebhook', { webhookId: hooks.moved.id }, 'id');
    const latest = async () =>
      (await listed('deliveries { nodes { state status error } }'))[0].deliveries.nodes[0];
    await expect.poll(latest).toMatchObject({
      state: 'PENDING',
      status: 307,
      error: expect.stringContaining('Redirects are not followed'),
    });

    receiver.answer = (response) => response.writeHead(204).end();
    await t.owner.call('resendDelivery', { deliveryId: id }, 'id');
    await expect.poll(latest).toEqual({ state: 'DELIVERED', status: 204, error: null });
    const headers = { 'webhook-id': id, authorization: `Basic ${btoa('ada:pass word')}` };
    expect(receiver.at('/moved').slice(0, 2)).toMatchObject([{ headers }, { headers }]);
    expect([heard('moved')[0].type, receiver.at('/elsewhere')]).toEqual(['webhook.test', []]);
  });

  it('shows no secret or address again, and refuses bad ones without repeating them', async () => {
    expect((await listed('host secret'))[0]).toEqual({ host: new URL(receiver.origin).host, secret: null });
    await expect(create({ url: 'hooks.example/T0P-SECRET' })).rejects.toThrow(
      /^BAD_USER_INPUT: "url" must be an address that starts with https:\/\/ or http:\/\/\.$/,
    );
    // The server is allowed 127.0.0.0/8, which leaves out IPv6's loopback.
    await expect(create({ url: receiver.origin.replace('127.0.0.1', '[::1]') })).rejects.toThrow(
      '::1 is outside the allowed network',
    );
    await expect(create({ url: receiver.origin, filter: { slots: ['cost'] } })).rejects.toThrow(
      'keep it to a dataset too',
    );
  });
});
