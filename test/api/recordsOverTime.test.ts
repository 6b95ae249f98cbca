import { afterAll, beforeAll, expect, it } from 'vitest';
import { FIRST_LOOK, openBookshop, SECOND_LOOK } from '../support/bookshop.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { createProject } from '../support/team.ts';

// Each test goes on from the shop as the one before left it.
onOneDatabase('the embedded database', (t) => {
  let shop;
  beforeAll(async () => {
    shop = await openBookshop(t.owner);
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
  });
  afterAll(() => shop.site.close());

  const rule = (selection: string, id = shop.ruleId) => t.owner.read('rule', id, selection);
  const byTitle = async (args = 'first: 100') => {
    const { records } = await rule(`records(${args}) { nodes { id values } }`);
    return Object.fromEntries(records.nodes.map(({ id, values }) => [values.title, { id, ...values }]));
  };
  const newBook = (title: string) => ({ ...shop.stock[0], title, path: `/fiction/${title[0]}.html` });

  it('keeps identities and overrides across a crawl, and tells what it added, changed and removed', async () => {
    const [before, { run, recordKey }] = [
      await byTitle(),
      await rule('run { id } recordKey { suggested slots { key } }'),
    ];
    expect(recordKey).toEqual({ suggested: true, slots: [{ key: 'link' }] });
    const override = { recordId: before['=Dry Season'].id, slot: 'price' };
    await expect(t.owner.call('overrideValue', { ...override, texts: ['cheap'] })).rejects.toThrow('“cheap”');
    await t.owner.call('overrideValue', { ...override, texts: ['£3'] });
    const events = t.owner.collect(
      'recordUpdates',
      { ruleId: shop.ruleId, changedSince: run.id },
      'records { values }',
    );
    const heard = () => events.flatMap(({ records }) => records.map(({ values }) => values.title));
    await expect.poll(heard).toEqual(['=Dry Season']);

    shop.stock[0].price = '£11.00';
    shop.stock.splice(2, 1);
    shop.stock.unshift(newBook('Harvest Moon'));
    shop.restock(shop.stock);
    expect((await shop.recrawl()).detail).toContain('1 added, 1 changed, 1 removed');

    const after = await byTitle();
    expect(after['Amber Road']).toMatchObject({ id: before['Amber Road'].id, price: 11 });
    expect(after['=Dry Season']).toMatchObject({ id: override.recordId, price: 3 });
    const { differences, outdated } = (
      await rule('run { outdated differences { nodes { kind before after } } }')
    ).run;
    expect(outdated).toBe(false);
    expect(differences.nodes.map(({ kind, before, after }) => [kind, before?.price, after?.price])).toEqual([
      ['ADDED', undefined, 11],
      ['CHANGED', 12.5, 11],
      ['REMOVED', 20, undefined],
    ]);
    expect(Object.keys(await byTitle(`addedSince: "${run.id}"`))).toEqual(['Harvest Moon']);
    await expect.poll(heard).toEqual(['=Dry Season', 'Harvest Moon', 'Amber Road']);
    events.stop();

    await t.owner.call('setRecordKey', { ruleId: shop.ruleId, slotIds: [shop.slotIds.title] });
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
    expect(await byTitle()).toEqual(after);
    // An override outlasts runs that do not find its record.
    for (const urlPattern of ['/travel/*', null]) {
      await t.owner.call('narrowRule', { ruleId: shop.ruleId, urlPattern });
      await t.owner.finish('runRule', { ruleId: shop.ruleId });
    }
    expect((await byTitle())['=Dry Season']).toEqual(after['=Dry Season']);
    await t.owner.call('withdrawOverride', override);
    expect((await byTitle())['=Dry Season'].price).toBeNull();
  });

  it('extracts a new page as it arrives, before the next run', async () => {
    const { run } = await rule('run { id recordCount }');
    const shelf = shop.site.pages.get('/travel/');
    const entries = ['Ice Fields', 'June Tide'].map((title) => FIRST_LOOK.entry(newBook(title)));
    shop.site.pages.set('/travel/more.html', shelf.replace(/<ul.*<\/ul>/, FIRST_LOOK.list(entries.join(''))));
    shop.site.pages.set('/travel/', shelf.replace('</main>', '</main><a href="more.html">More</a>'));
    expect((await shop.recrawl()).detail).toContain('2 added, 0 changed, 0 removed');
    expect(await t.owner.read('run', run.id, 'recordCount')).toEqual({ recordCount: run.recordCount + 2 });
  });

  it('moves a rule to another project as a file, and fetches the linked pages that its crawl left out', async () => {
    const details = await shop.teachDetails();
    const tracked = (book) => FIRST_LOOK.entry({ ...book, path: `${book.path}?utm_source=shelf` });
    shop.restock(shop.stock, { ...FIRST_LOOK, entry: tracked });
    const projectId = await createProject(t.owner);
    await t.owner.finish('startCrawl', { projectId, url: `${shop.site.origin}/`, maxDepth: 1 });
    const first = `${shop.site.origin}${shop.stock[0].path}`;
    await t.owner.finish('startCrawl', { projectId, url: first, maxDepth: 0 });
    const copy = async (id: string) => {
      const started = await t.owner.ask(
        'mutation ($projectId: ID!, $file: JSON!) { importRule(projectId: $projectId, file: $file) { id } }',
        { projectId, ...(await rule('file', id)) },
      );
      return (await t.owner.updatesOf(started.id)).at(-1).rules[0].id;
    };
    const [ruleId, detailRuleId] = [await copy(shop.ruleId), await copy(details.ruleId)];
    const link = (await rule('slots { id key }', ruleId)).slots.find(({ key }) => key === 'link');
    await t.owner.call('followLink', { ruleId, linkSlotId: link.id, detailRuleId });
    await t.owner.finish('runRule', { ruleId });
    const { records, run } = await rule('run { outdated } records { nodes { values topicPath } }', ruleId);
    expect(records.nodes.map(({ values, topicPath }) => [values.length, topicPath[0].toLowerCase()])).toEqual(
      shop.stock.map(({ length, shelf }) => [length, shelf]),
    );
    expect(run.outdated).toBe(false);
  });

  it('keeps the last good records after a redesign, and offers a repair that can be undone', async () => {
    shop.restock(shop.stock);
    await shop.recrawl();
    const [before, { file }] = [await byTitle(), await rule('file')];
    shop.stock[0].price = '£7.00';
    shop.restock(shop.stock, SECOND_LOOK);
    expect((await shop.recrawl()).detail).toContain('keeps its last good records');
    expect(await byTitle()).toEqual(before);
    const download = await t.owner.get(`/files/records/${shop.ruleId}?format=json`);
    expect(download.headers.get('content-disposition')).toContain('Books (held back, as of ');
    expect((await download.json())[0]._flags).toEqual([expect.stringMatching(/^Held back: as of /)]);
    const { layoutChange } = await rule(
      'layoutChange { repair { symptoms columns { header before after } } }',
    );
    expect(layoutChange.repair.symptoms).toEqual([]);
    expect(layoutChange.repair.columns).toContainEqual({
      header: 'price',
      before: ['£11.00', '£11.00', '£8.10'],
      after: ['£7.00', '£11.00', '£8.10'],
    });

    const { seq } = await t.owner.call('acceptRepair', { ruleId: shop.ruleId });
    await t.owner.call('undo', { projectId: shop.projectId, seq });
    expect(await rule('file')).toEqual({ file });
    await t.owner.call('redo', { projectId: shop.projectId, session: shop.ruleId });
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
    expect(await byTitle()).toEqual({ ...before, 'Harvest Moon': { ...before['Harvest Moon'], price: 7 } });
    expect(await rule('layoutChange { outdated }')).toEqual({ layoutChange: null });
  });

  it('gives the records of a page once, though the site has it at two addresses', async () => {
    const before = await rule('records { totalCount }');
    const shelf = shop.site.pages
      .get('/travel/')
      .replace('<nav>', '<link rel="canonical" href="/travel/"><nav>');
    shop.site.pages.set('/travel/', `${shelf}<a href="/travel/all"></a>`);
    shop.site.pages.set('/travel/all', shelf);
    expect((await shop.recrawl()).detail).toContain('0 added, 0 changed');
    expect(await rule('records { totalCount }')).toEqual(before);
  });

  it('gives a thing that two lists have once, unless every listing is asked for', async () => {
    const { totalCount } = (await rule('records { totalCount }')).records;
    const offers = shop.site.pages
      .get('/fiction/')
      .replace(
        /<main>.*<\/main>/,
        () =>
          `<main><h1>Offers</h1>${SECOND_LOOK.list(shop.stock.slice(0, 2).map(SECOND_LOOK.entry).join(''))}</main>`,
      );
    shop.site.pages.set('/offers/', offers);
    shop.site.pages.set('/', `${shop.site.pages.get('/')}<a href="/offers/">Offers</a>`);
    expect((await shop.recrawl()).detail).toMatch(
      /0 added, 0 changed, 0 removed. Left out 2 repeated listings.$/,
    );
    expect(await rule('distinct records { totalCount }')).toEqual({
      distinct: true,
      records: { totalCount },
    });

    const countAfterRun = async () => {
      await t.owner.finish('runRule', { ruleId: shop.ruleId });
      return (await rule('records { totalCount }')).records.totalCount;
    };
    const { seq } = await t.owner.call('configureRule', { ruleId: shop.ruleId, distinct: false });
    expect(await countAfterRun()).toBe(totalCount + 2);
    await t.owner.call('undo', { projectId: shop.projectId, seq });
    expect(await countAfterRun()).toBe(totalCount);
  });

  it('keeps the last good records when the lists vanish, until told otherwise', async () => {
    const before = await byTitle();
    shop.restock(shop.stock, { entry: () => '', list: () => '<p>Back soon.</p>' });
    expect((await shop.recrawl()).detail).toContain('0 added, 0 changed, 0 removed');
    expect((await shop.recrawl()).detail).toBe(
      'The site’s layout has changed, so “Books” keeps its last good records.',
    );
    expect(await byTitle()).toEqual(before);
    const { layoutChange } = await rule('layoutChange { symptoms repair { symptoms } }');
    expect(layoutChange).toEqual({ symptoms: [expect.stringContaining('No record is found')], repair: null });
    await expect(t.owner.call('acceptRepair', { ruleId: shop.ruleId })).rejects.toThrow(
      'No repair is on offer',
    );

    await t.owner.finish('runRule', { ruleId: shop.ruleId, force: true });
    expect(await rule('layoutChange { outdated } records { totalCount }')).toEqual({
      layoutChange: null,
      records: { totalCount: 0 },
    });
  });
});
