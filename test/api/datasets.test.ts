import { parse } from 'csv/sync';
import { expect, it } from 'vitest';
import { productsOf, shopPages, withSizes } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { createProject } from '../support/team.ts';

const PROPOSAL = 'kind count exact pageCount headers rows rule { id name }';
const COUNT = 32;

onOneDatabase('the embedded database', (setting) => {
  const proposalsIn = async (projectId) =>
    (await setting.owner.read('project', projectId, `proposals { ${PROPOSAL} }`)).proposals;
  const namesIn = async (projectId) => {
    const { rules, proposals } = await setting.owner.read(
      'project',
      projectId,
      'rules { name } proposals { rule { name } }',
    );
    return { rules: rules.map(({ name }) => name).sort(), proposals: proposals.map(({ rule }) => rule.name) };
  };

  /** Waits for the search that the upload itself starts. */
  async function upload(projectId, pages) {
    const { owner } = setting;
    const base64 = Buffer.from(pages.map((page) => JSON.stringify(page)).join('\n')).toString('base64');
    await owner.finish('uploadPages', { projectId, files: [{ path: 'shop.jsonl', base64 }] });
    const { jobs } = await owner.read('project', projectId, 'jobs { nodes { id kind } }');
    const search = jobs.nodes.find(({ kind }) => kind === 'FIND_DATASETS');
    expect((await owner.updatesOf(search.id)).at(-1).state).toBe('DONE');
  }
  const shop = (products = COUNT) => shopPages('semantic', { products, pricesInLists: false });
  async function uploadShop() {
    const projectId = await createProject(setting.owner);
    await upload(projectId, shop());
    const [products, journal] = await proposalsIn(projectId);
    return { projectId, products, journal };
  }

  it('proposes a shop’s datasets after an upload, and an accepted one gives every product with its price', async () => {
    const { owner } = setting;
    const { projectId, products, journal } = await uploadShop();
    // Two pages for each of four categories, and the home page's selection.
    expect(products).toMatchObject({
      rule: { name: 'Products' },
      kind: 'JOINED',
      count: COUNT,
      pageCount: 9,
    });
    expect(journal).toMatchObject({ rule: { name: 'Journal' }, count: 6, exact: true });
    expect(products.rows[0][products.headers.indexOf('price')]).toBe('£5.10');

    const ruleId = products.rule.id;
    const { seq } = await owner.call('acceptRule', { ruleId });
    expect(await namesIn(projectId)).toEqual({
      rules: ['Products', 'Products details'],
      proposals: ['Journal'],
    });
    await owner.call('undo', { projectId, seq });
    expect(await namesIn(projectId)).toEqual({ rules: [], proposals: ['Products', 'Journal'] });

    await owner.call('acceptRule', { ruleId });
    await owner.finish('runRule', { ruleId });
    const { records } = await owner.read('rule', ruleId, 'records { downloadUrl }');
    const rows = parse(await (await owner.get(records.downloadUrl)).text(), {
      bom: true,
      columns: true,
    });
    expect(rows.map((row) => [row.title, row.price_text, row._topic]).sort()).toEqual(
      productsOf(COUNT)
        .map(({ name, price, category }) => [name, price, category])
        .sort(),
    );
  });

  it('keeps an open proposal’s id as pages are added, and offers nothing again that was taken or turned down', async () => {
    const { owner } = setting;
    const { projectId, products, journal } = await uploadShop();
    expect(await owner.call('deleteRule', { ruleId: journal.rule.id }, 'description')).toEqual({
      description: 'turned down “Journal”',
    });
    await upload(projectId, shop(COUNT + 8));
    expect(await proposalsIn(projectId)).toMatchObject([{ rule: products.rule, count: COUNT + 8 }]);

    await owner.call('acceptRule', { ruleId: products.rule.id });
    expect((await owner.finish('findDatasets', { projectId })).detail).toBe('Found no new dataset.');
    expect(await namesIn(projectId)).toEqual({ rules: ['Products', 'Products details'], proposals: [] });
  });

  it('proposes the variants of a shop’s products as rows', async () => {
    const { owner } = setting;
    const projectId = await createProject(owner);
    await upload(projectId, withSizes(shop(12)));
    const { rule, count, headers } = (await proposalsIn(projectId)).at(-1);
    expect([rule.name, count]).toEqual(['Product variants', 24]);
    expect(headers).toEqual(expect.arrayContaining(['title', 'variant', 'price', 'sku']));
    await owner.call('acceptRule', { ruleId: rule.id });
    await owner.finish('runRule', { ruleId: rule.id });
    const { records } = await owner.read(
      'rule',
      rule.id,
      'records(first: 2) { totalCount nodes { values } }',
    );
    expect(records).toMatchObject({
      totalCount: 24,
      nodes: [
        { values: { title: productsOf(1)[0].name, variant: 'Small', price: 5.1, availability: 'InStock' } },
        { values: { variant: 'Large', price: 7.1, availability: 'OutOfStock' } },
      ],
    });
  });

  it('says what to do when a project has no pages', async () => {
    const projectId = await createProject(setting.owner);
    await expect(setting.owner.finish('findDatasets', { projectId })).rejects.toThrow(
      'This project has no pages yet.',
    );
  });
});
