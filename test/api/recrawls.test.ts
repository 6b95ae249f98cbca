import { expect, it } from 'vitest';
import { linksTo, serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { LOSS } from '../../apps/api/src/sources/crawling/judging/lossBetween.ts';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { simulateRecrawls } from '../support/simulateRecrawls.ts';
import { createProject, pagesOf } from '../support/team.ts';

const framed = (title: string, body: string) =>
  `<title>${title}</title><nav><a href="/">Home</a><b>Timber Ltd</b></nav><h1>${title}</h1>${body}`;
const lot = (name: string) => framed(name, '<dl><dt>Length<dd>2 m<dt>Price<dd>£5</dl>');
const away = (location: string) => status(302, { location });

onOneDatabase('the embedded database', (t) => {
  async function watch(routes, settings = {}) {
    const { origin } = await serveSite(routes);
    const projectId = await createProject(t.owner);
    const crawl = () => t.owner.finish('startCrawl', { projectId, url: origin, settings });
    await crawl();
    return { origin, projectId, crawl, pages: (selection) => pagesOf(t.owner, projectId, selection) };
  }

  async function idle(projectId) {
    const { jobs } = await t.owner.read('project', projectId, 'jobs(first: 3) { nodes { id } }');
    for (const { id } of jobs.nodes) await t.owner.updatesOf(id);
  }

  async function runFirstProposal(projectId) {
    await idle(projectId);
    const [{ rule }] = (await t.owner.read('project', projectId, 'proposals { rule { id } }')).proposals;
    await t.owner.call('acceptRule', { ruleId: rule.id });
    await t.owner.finish('runRule', { ruleId: rule.id });
    return rule.id;
  }

  it('keeps a page in doubt as it was, and takes it for gone once nothing links to it', async () => {
    const routes = { '/': linksTo('/a', '/b', '/c'), '/a': lot('Ash'), '/b': lot('Box'), '/c': lot('Fir') };
    const { crawl, pages } = await watch(routes);
    const states = async () =>
      Object.values(await pages('title doubt goneAt')).map(({ title, doubt, goneAt }) =>
        goneAt ? 'gone' : [title, doubt],
      );
    const notice = framed('Pause', '<p>Bis bald.</p>');
    let asked = 0;
    Object.assign(routes, {
      '/': linksTo('/a', '/b'),
      '/a': notice,
      '/b': (response) => response.end(asked++ === 0 ? notice : lot('Boxwood')),
      '/c': away('/'),
    });
    expect((await crawl()).detail).toBe('Stored 2 pages, and could not get 2.');
    const [home, ...rest] = [
      [null, null],
      ['Ash', LOSS.notice],
      ['Boxwood', null],
    ];
    expect(await states()).toEqual([home, ...rest, ['Fir', expect.stringContaining('redirects')]]);
    await crawl();
    expect(await states()).toEqual([home, ...rest, 'gone']);
  });

  it('says when each record was last seen, and which are in doubt', async () => {
    const shelf = (wood) =>
      framed(
        wood,
        `<ul>${['bench', 'chair', 'desk', 'stool', 'table'].map((thing) => `<li><h2>${wood} ${thing}</h2><b>£${thing.length}.50</b>`).join('')}</ul>`,
      );
    const routes = { '/': linksTo('/ash', '/box'), '/ash': shelf('Ash'), '/box': shelf('Box') };
    const { crawl, projectId } = await watch(routes);
    const ruleId = await runFirstProposal(projectId);
    const read = () =>
      t.owner.read(
        'rule',
        ruleId,
        'doubts { recordCount pageCount seenAt } records { nodes { lastSeenAt } }',
      );
    const before = await read();
    routes['/box'] = status(403);
    await crawl();
    await idle(projectId);
    const { doubts, records } = await read();
    const [ash, box] = [before.records.nodes[0].lastSeenAt, before.records.nodes[5].lastSeenAt];
    expect(records.nodes[0].lastSeenAt > ash).toBe(true);
    expect(records.nodes.slice(5)).toEqual(Array(5).fill({ lastSeenAt: box }));
    expect([before.doubts, doubts]).toEqual([null, { recordCount: 5, pageCount: 1, seenAt: box }]);
  });

  it('goes on past a start page that is in doubt, unless the other pages are too', async () => {
    const routes = { '/': lot('Yard') + linksTo('/a', '/b'), '/a': lot('Ash'), '/b': lot('Box') };
    const { crawl, pages } = await watch(routes);
    const notice = framed('Pause', '<p>Bis bald.</p>');
    Object.assign(routes, { '/': notice, '/b': lot('Boxwood') });
    expect((await crawl()).detail).toBe('Stored 2 pages, and could not get 1.');
    expect(Object.values(await pages('title')).map(({ title }) => title)).toEqual(['Yard', 'Ash', 'Boxwood']);
    Object.assign(routes, { '/a': notice, '/b': notice });
    await expect(crawl()).rejects.toThrow(LOSS.notice);
  });

  it('fails a crawl whose login is lost, and stores no sign-in page', async () => {
    const routes = { '/': linksTo('/a', '/b', '/c'), '/a': lot('Ash'), '/b': lot('Box'), '/c': lot('Fir') };
    const { crawl, pages } = await watch(routes, { credentials: { cookies: 'member=1' } });
    const before = await pages('version { id }');
    for (const path of ['/a', '/b', '/c']) routes[path] = away(`/enter?then=${path}`);
    routes['*'] = framed('Entrer', '<form><input name="nom"><input type="password"></form>');
    await expect(crawl()).rejects.toThrow(/The login has expired or is wrong.*“Crawl settings”/);
    expect(await pages('version { id }')).toEqual(before);
  });

  it('reads records by the style sheet that the crawl stored', async () => {
    const rows = 'Ash Box Elm Fir Oak Yew Teak Pine'
      .split(' ')
      .map(
        (name) =>
          `<tr><td>${name} plank<td><b class="k1">Reserved for ${name}</b><b class="k2">${name} yard</b>`,
      );
    const { projectId } = await watch({
      '/': `<link rel="stylesheet" href="/site.css">${framed('Planks', `<table><tr><th>Name<th>Place${rows.join('')}</table>`)}`,
      '/site.css': status(200, { 'content-type': 'text/css' }, '.k1 { display: none }'),
    });
    const ruleId = await runFirstProposal(projectId);
    const { records } = await t.owner.read('rule', ruleId, 'records { nodes { cells { value } } }');
    expect(records.nodes[0].cells.map(({ value }) => value)).toEqual(['Ash plank', 'Ash yard']);
  });

  it('leaves an override on its record when a new one with the same key comes before it', async () => {
    const names = 'Ana Bo Cy Di Ed Flo Gus Hal'.split(' ');
    const rows = names.map((name, index) => `<tr><td>${name} Reis<td>£${100 + (index % 3)}.00`);
    const ledger = () => framed('Payments', `<table><tr><th>Name<th>Amount${rows.join('')}</table>`);
    const routes = { '/': ledger() };
    const { crawl, projectId } = await watch(routes);
    const ruleId = await runFirstProposal(projectId);
    const records = async () =>
      (await t.owner.read('rule', ruleId, 'records { nodes { id cells { key value currency } } }')).records
        .nodes;
    const { id: recordId, cells } = (await records())[3];
    await t.owner.call('overrideValue', { recordId, slot: cells[1].key, texts: ['999'] });
    const before = await records();
    expect(before[3].cells[1]).toMatchObject({ value: 999, currency: 'GBP' });
    const download = await t.owner.get(`/files/records/${ruleId}?format=csv`);
    expect(await download.text()).toContain('Di Reis,999,GBP,999');

    for (const amount of [55, 66]) {
      rows.unshift(`<tr><td>Di Reis<td>£${amount}.00`);
      routes['/'] = ledger();
      await crawl();
      await idle(projectId);
      const after = await records();
      expect([after[0].cells[1].value, after.slice(-names.length)]).toEqual([amount, before]);
    }

    // Its own row changes too, so that any of the three could be it.
    rows.splice(0, rows.length, ...rows.map((row) => row.replace(/(Di Reis<td>£)/, '$17')));
    routes['/'] = ledger();
    await crawl();
    await idle(projectId);
    const setAside = () =>
      t.owner.read('rule', ruleId, 'setAsideOverrides { recordId slotId texts recordTexts }');
    expect((await records()).map(({ cells }) => cells[1].value)).not.toContain(999);
    const [{ slotId, ...shown }] = (await setAside()).setAsideOverrides;
    expect(shown).toEqual({ recordId, texts: ['999'], recordTexts: ['Di Reis', '£100.00'] });
    await t.owner.call('withdrawOverride', { recordId, slot: slotId });
    expect(await setAside()).toEqual({ setAsideOverrides: [] });
  });

  it('keeps the records of a shop true while it changes and fails at random', async () => {
    const { wrong, met } = await simulateRecrawls(t.owner, {
      onNote: console.log,
      seed: 20_011,
      crawls: 6,
      rarity: 4,
    });
    expect(met).toMatchObject({ faults: 9, redesigns: 1, repairs: 1, lostLogins: 1, soundCrawls: 3 });
    expect(Object.entries(wrong).filter(([, count]) => count > 0)).toEqual([]);
  });
});
