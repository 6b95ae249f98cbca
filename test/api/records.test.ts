import { buildClientSchema, getIntrospectionQuery, printType } from 'graphql';
import { readSheet } from 'read-excel-file/node';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openBookshop } from '../support/bookshop.ts';
import { onEachDatabase } from '../support/eachDatabase.ts';
import { addMember, createProject } from '../support/team.ts';

onEachDatabase((t) => {
  let shop;
  beforeAll(async () => {
    shop = await openBookshop(t.owner);
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
  });
  afterAll(() => shop.site.close());

  const records = async (args: string, selection: string) =>
    (await t.owner.read('rule', shop.ruleId, `records${args && `(${args})`} { ${selection} }`)).records;
  /** Each title's first letter, in order. */
  const initials = (nodes) => nodes.map(({ values }) => values.title[0]).join('');
  const found = async (args: string) => initials((await records(args, 'nodes { values }')).nodes);

  it('gives typed values with their text, their place in the page and their topic', async () => {
    const cell = 'cell(slot: "price") { value texts currency flag spans { start end } version { html } }';
    const { nodes } = await records('', `nodes { values topicPath ${cell} }`);
    expect(nodes[0].values).toEqual({
      title: 'Amber Road',
      link: `${shop.site.origin}/fiction/book-0.html`,
      authors: ['Ana Reis', 'Bo Lind'],
      price: 12.5,
      published: '2021-03-03',
    });
    const { version, spans, ...price } = nodes[0].cell;
    expect(price).toEqual({ value: 12.5, texts: ['£12.50'], currency: 'GBP', flag: null });
    expect(version.html.slice(spans[0].start, spans[0].end)).toBe('£12.50');
    expect(nodes[3].cell).toMatchObject({
      value: null,
      texts: ['Ask us'],
      flag: expect.stringContaining('“Ask us”'),
    });
    expect([nodes[0].topicPath, nodes[6].topicPath]).toEqual([['Fiction'], ['Travel']]);
  });

  it.each([
    ['where: { slot: "price", lt: 15 }', 'AÉE'],
    ['where: { slot: "price", gte: 12.5, lte: 20 }', 'ACG'],
    ['where: { slot: "price", ne: 8.1 }', 'AC=FG'],
    ['where: { slot: "price", in: [20, 15] }', 'CG'],
    ['where: { slot: "price", flagged: true }', '='],
    ['where: { slot: "price", empty: false, currency: "GBP" }', 'AÉCEFG'],
    ['where: { slot: "published", eq: "2021-03-03" }', 'AC'],
    ['where: { slot: "published", gt: "2021-03-03" }', 'EG'],
    ['where: { slot: "authors", eq: "Bo Lind" }', 'ACF'],
    ['where: { slot: "authors", startsWith: "cy" }', 'É='],
    ['where: { slot: "title", eq: "cold harbour" }', ''],
    ['where: { slot: "title", contains: "EMILE" }', 'É'],
    ['where: { slot: "title", contains: "%" }', ''],
    ['where: [{ slot: "authors", eq: "Ana Reis" }, { slot: "price", lt: 10 }]', 'E'],
    ['search: "marsh  islands"', 'F'],
  ])('filters by %s', async (args, expected) => {
    expect(await found(args)).toBe(expected);
    expect(await records(args, 'totalCount')).toEqual({ totalCount: expected.length });
  });

  it.each([
    ['{ slot: "price" }', 'ÉEAGCF='],
    ['{ slot: "price", descending: true }', 'FCGAEÉ='],
    ['{ slot: "title" }', '=ACEÉFG'],
    ['null', 'AÉC=EFG'],
  ])('sorts by %s, and gives the same by cursors and by skipping', async (order, expected) => {
    let [seen, after] = ['', null];
    for (const [index, initial] of [...expected].entries()) {
      const args = `orderBy: ${order}, first: 1`;
      const part = await records(
        `${args}, after: ${after}`,
        'nodes { values } pageInfo { endCursor hasNextPage }',
      );
      [seen, after] = [seen + initials(part.nodes), JSON.stringify(part.pageInfo.endCursor)];
      expect(part.pageInfo.hasNextPage).toBe(index < expected.length - 1);
      expect(await found(`${args}, skip: ${index}`)).toBe(initial);
    }
    expect(seen).toBe(expected);
    expect(await found(`orderBy: ${order}, skip: 7`)).toBe('');
  });

  it.each([
    ['where: { slot: "prise", lt: 1 }', 'The records have no slot "prise". Did you mean "price"?'],
    ['where: { slot: "price", lt: "cheap" }', 'Compare "price" with a number, not with "cheap".'],
    ['where: { slot: "published", lt: "3/4/2021" }', 'Compare "published" with a date such as "2024-03-31"'],
    ['where: { slot: "title", gt: 1 }', '"title" is text, so it has no less or greater.'],
    ['search: "a\\u0000"', '"search" is wrong.'],
    ['after: "7"', '"after" must be a cursor of these records, in this same order.'],
  ])('refuses %s', async (args, message) => {
    await expect(found(args)).rejects.toThrow(`BAD_USER_INPUT: ${message}`);
  });

  it('sums, groups and profiles', async () => {
    const summary = 'summary(slot: "price") { count sum min max currency }';
    const sum = 'value count summary(slot: "price") { sum }';
    const all = await records(
      '',
      `${summary} dates: summary(slot: "published") { min sum } groups(slot: "authors", first: 2) { ${sum} }
      topicGroups { ${sum} } profiles { column { key } fill flagged bars { from to share } }`,
    );
    expect(all.summary).toEqual({ count: 6, sum: 94.9, min: 8.1, max: 31.2, currency: 'GBP' });
    expect(all.dates).toEqual({ min: '2018-07-28', sum: null });
    const flat = (groups) => groups.map(({ value, count, summary }) => [value, count, summary.sum]);
    expect(flat(all.groups)).toEqual([
      ['Bo Lind', 3, 63.7],
      ['Ana Reis', 2, 20.6],
    ]);
    expect(flat(all.topicGroups)).toEqual([
      ['Fiction', 4, 40.6],
      ['Travel', 3, 54.3],
    ]);
    const price = all.profiles.find(({ column }) => column.key === 'price');
    expect(price).toMatchObject({ fill: 6 / 7, flagged: 1 / 7 });
    expect([price.bars[0], price.bars[11]]).toMatchObject([
      { from: 8.1, share: 2 / 6 },
      { to: 31.2, share: 1 / 6 },
    ]);
  });

  it('downloads a filtered view, in which the site’s text is no formula', async () => {
    const download = async (format: string) => {
      const view = 'where: { slot: "authors", eq: "Cy Okoro" }, orderBy: { slot: "title" }';
      return t.owner.get((await records(view, `downloadUrl(format: ${format})`)).downloadUrl);
    };
    const csv = Buffer.from(await (await download('CSV')).arrayBuffer()).toString();
    const [header, first, second] = csv.replaceAll(shop.site.origin, '').split('\r\n');
    expect(header).toBe(
      '\uFEFF_url,_topic,title,link,authors,price,price_currency,price_text,published,published_text,_flags',
    );
    expect(first).toMatch(
      /^\/fiction\/,Fiction,'=Dry Season,.*,,,Ask us,2020-05-09,9 May 2020,price: “Ask us”/s,
    );
    expect(second).toBe(
      '/fiction/,Fiction,Émile at Sea,/fiction/book-1.html,Cy Okoro,8.1,GBP,£8.10,2019-06-17,17 June 2019,',
    );
    expect((await (await download('JSON')).json()).map(({ price }) => price)).toEqual([null, 8.1]);
    const sheet = await readSheet(Buffer.from(await (await download('XLSX')).arrayBuffer()));
    expect([sheet[1][2], sheet[2][5], sheet[2][8]]).toEqual(['=Dry Season', 8.1, new Date('2019-06-17')]);
    expect((await t.owner.get(`/files/records/${shop.ruleId}?view=%7B`)).status).toBe(400);
  });

  const askProject = (query: string, client = t.owner) =>
    client.send(query, {}, `/projects/${shop.projectId}/graphql`);

  it('answers typed queries at the project’s own endpoint', async () => {
    const cheap = 'where: { price: { lt: 15 } }';
    const { data } = await askProject(`{
      books(${cheap}, orderBy: { price: DESC }, first: 2) { title authors price price_currency topic _cursor }
      books_count(${cheap})
    }`);
    expect(data).toMatchObject({
      books: [
        {
          title: 'Amber Road',
          authors: ['Ana Reis', 'Bo Lind'],
          price: 12.5,
          price_currency: 'GBP',
          topic: 'Fiction',
        },
        { title: 'East of Here', topic: 'Travel' },
      ],
      books_count: 3,
    });
    const rest = `{ books(${cheap}, orderBy: { price: DESC }, after: "${data.books[1]._cursor}") { title } }`;
    expect((await askProject(rest)).data.books).toEqual([{ title: 'Émile at Sea' }]);

    const schema = buildClientSchema((await askProject(getIntrospectionQuery())).data);
    expect(printType(schema.getType('BooksRecord'))).toMatch(
      /authors: \[String!\]!.*price: Float\n.*topic: String/s,
    );
    expect(schema.getMutationType()).toBeNull();
    const { endpoint } = await t.owner.read('project', shop.projectId, 'endpoint { url example }');
    expect((await t.owner.send(endpoint.example, {}, endpoint.url)).data.books).toHaveLength(7);
  });

  it('goes on answering there by a rule’s earlier name', async () => {
    await t.owner.call('renameRule', { ruleId: shop.ruleId, name: 'Old novels' });
    const query =
      '{ books(first: 1) { ... on BooksRecord { title } } books_count oldNovels_count _datasets }';
    expect((await askProject(query)).data).toEqual({
      books: [{ title: 'Amber Road' }],
      books_count: 7,
      oldNovels_count: 7,
      _datasets: ['oldNovels'],
    });
    await t.owner.call('renameRule', { ruleId: shop.ruleId, name: 'Books' });
    const { __type } = (await askProject('{ __type(name: "Query") { fields { name } } }')).data;
    expect(__type.fields.map(({ name }) => name)).toEqual(['books', 'books_count', '_datasets']);
  });

  it('keeps a rule’s field there when another of its name is deleted, or brought back', async () => {
    const fields = async () => (await askProject('{ _datasets }')).data._datasets;
    const { ruleId } = await shop.teachDetails();
    await t.owner.call('renameRule', { ruleId, name: 'Books' });
    expect(await fields()).toEqual(['books', 'books_2']);
    const { seq } = await t.owner.call('deleteRule', { ruleId: shop.ruleId }, 'seq');
    expect(await fields()).toEqual(['books_2']);
    await t.owner.call('undo', { projectId: shop.projectId, seq });
    expect((await askProject('{ books_count books_2_count }')).data).toEqual({
      books_count: 7,
      books_2_count: 0,
    });

    await t.owner.call('renameRule', { ruleId, name: 'Old novels' });
    expect((await askProject('{ oldNovels_count books_2_count }')).data).toEqual({
      oldNovels_count: 0,
      books_2_count: 0,
    });
    await t.owner.call('deleteRule', { ruleId });
  });

  it('refuses an xlsx file with a cell that Excel cannot hold, before it begins', async () => {
    const [{ id: recordId }] = (await records('first: 1', 'nodes { id }')).nodes;
    const shelf = shop.site.pages.get('/fiction/');
    shop.site.pages.set('/fiction/', shelf.replace('Amber Road', 'Amber Road '.repeat(3000)));
    await shop.recrawl();
    const response = await t.owner.get(`/files/records/${shop.ruleId}?format=xlsx`);
    expect([response.ok, await response.text()]).toEqual([
      false,
      expect.stringContaining('32,767 characters in a cell (title)'),
    ]);
    await t.owner.call('overrideValue', { recordId, slot: 'title', texts: ['Amber Road'] });
    expect((await t.owner.get(`/files/records/${shop.ruleId}?format=xlsx`)).ok).toBe(true);
    shop.site.pages.set('/fiction/', shelf);
    await shop.recrawl();
  });

  it('keeps that endpoint to the project’s members, within the usual limits', async () => {
    const refusal = async (...request: Parameters<typeof askProject>) => {
      const [{ extensions, message }] = (await askProject(...request)).errors;
      return `${extensions.code}: ${message}`;
    };
    const outsider = await addMember(t.server, t.owner, await createProject(t.owner), 'EDITOR');
    expect(await refusal('{ __typename }', t.server.as())).toMatch(/^UNAUTHENTICATED/);
    expect(await refusal('{ __typename }', outsider)).toMatch(/^NOT_FOUND/);
    expect(await refusal('{ books(first: 1001) { title } }')).toMatch(/^LIMIT/);
    expect(await refusal(`{ ${'__typename '.repeat(6000)} }`)).toContain('tokens');
    expect(await refusal('{ books { prise } }')).toContain('Did you mean "price"?');
  });

  it('files records anew when the tree is corrected', async () => {
    const [fiction, travel] = [shop.pages['/fiction/'].id, shop.pages['/travel/'].id];
    expect(await found(`topicPageId: "${fiction}"`)).toBe('AÉC=');
    await t.owner.call('moveTopic', { pageId: travel, parentPageId: fiction });
    expect(await found(`topicPageId: "${fiction}"`)).toBe('AÉC=EFG');
    expect((await records(`topicPageId: "${travel}"`, 'nodes { topicPath }')).nodes[0].topicPath).toEqual([
      'Fiction',
      'Travel',
    ]);
  });

  it('keeps a rule to a pattern, or to a subtree', async () => {
    const narrowed = async (settings: object) => {
      await t.owner.call('narrowRule', { ruleId: shop.ruleId, ...settings });
      await t.owner.finish('runRule', { ruleId: shop.ruleId });
      return found('');
    };
    expect(await narrowed({ urlPattern: '/fic*' })).toBe('AÉC=');
    expect(await narrowed({ topicPageId: shop.pages['/travel/'].id })).toBe('EFG');
    await expect(narrowed({ urlPattern: 'fiction/*' })).rejects.toThrow('as in "/fiction/*"');
    expect(await narrowed({})).toBe('AÉC=EFG');
  });

  it('joins each record to its detail page', async () => {
    const details = await shop.teachDetails();
    const following = { ruleId: shop.ruleId, linkSlotId: shop.slotIds.link, detailRuleId: details.ruleId };
    await expect(
      t.owner.call('followLink', { ...following, linkSlotId: shop.slotIds.title }),
    ).rejects.toThrow('This column does not hold links.');
    await t.owner.call('followLink', following);
    await t.owner.finish('runRule', { ruleId: shop.ruleId });
    const { nodes } = await records('', 'nodes { values cell(slot: "length") { version { page { url } } } }');
    expect(nodes.map(({ values }) => [values.detailTitle, values.length])).toEqual(
      shop.stock.map(({ title, length }) => [title, length]),
    );
    expect(nodes[1].cell.version.page.url).toBe(`${shop.site.origin}/fiction/book-1.html`);
  });
});
