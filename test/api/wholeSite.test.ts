import { parse } from 'csv/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { serveSite, status } from '../../apps/api/src/sources/site.fixture.ts';
import { cheeseShop } from '../support/cheeseShop.ts';
import { onEachDatabase } from '../support/eachDatabase.ts';
import { addMember, crawlProject, createProject } from '../support/team.ts';

onEachDatabase((t) => {
  const rowsAt = async (path) => parse(await (await t.owner.get(path)).text(), { columns: true, bom: true });

  it('exports a site or a topic as Markdown, along the tree as it was corrected', async () => {
    const { origin } = await serveSite(cheeseShop());
    const { projectId, pages } = await crawlProject(t.owner, origin);
    await t.owner.call('renameTopic', { pageId: pages['/hard/'].id, name: '../Aged: <12> months?' });
    await t.owner.call('moveTopic', { pageId: pages['/offer'].id, parentPageId: pages['/soft/'].id });
    const feed = '<?xml version="1.0"?><rss><channel><title>News</title></channel></rss>';
    await t.owner.finish('uploadPages', {
      projectId,
      baseUrl: origin,
      files: [{ path: 'feed.xml', base64: btoa(feed) }],
    });
    const urlOf = async (path) =>
      (await t.owner.read('page', pages[path].id, 'topic { exportUrl }')).topic.exportUrl;
    const filesOf = async (path) =>
      unzipSync(new Uint8Array(await (await t.owner.get(await urlOf(path))).arrayBuffer()));

    const files = await filesOf('/');
    expect(Object.keys(files).sort()).toEqual([
      'aged-12-months/cheddar.md',
      'aged-12-months/comté.md',
      'aged-12-months/index.md',
      'images/brie.png',
      'index.md',
      'llms.txt',
      'redirects.csv',
      'sections.jsonl',
      'soft-cheeses/brie.md',
      'soft-cheeses/index.md',
      'soft-cheeses/old-offer.md',
    ]);
    const brie = strFromU8(files['soft-cheeses/brie.md']);
    expect(brie).toContain('[keep Cheddar](../aged-12-months/cheddar.md#keeping-it)');
    expect(brie).toContain('![A wheel](../images/brie.png)');
    expect(strFromU8((await filesOf('/soft/'))['brie.md'])).toContain(
      `[keep Cheddar](${origin}/hard/cheddar#care)`,
    );

    const outsider = await addMember(t.server, t.owner, await createProject(t.owner), 'OWNER');
    expect((await outsider.get(await urlOf('/'))).status).toBe(404);
  });

  it('audits a site, and again after each crawl, and tells what is new or mended', async () => {
    const elsewhere = await serveSite({});
    const routes = cheeseShop(`${elsewhere.origin}/dairy`);
    const { origin } = await serveSite(routes);
    const { projectId, pages } = await crawlProject(t.owner, origin);
    const audit = async (selection) =>
      (await t.owner.read('project', projectId, `audit { ${selection} }`)).audit;
    const findings = async (filter = 'first: 100') =>
      (await audit(`findings(${filter}) { nodes { finding url target state } }`)).findings.nodes.map(
        (finding) => Object.values(finding).filter(Boolean).join(' ').replaceAll(origin, ''),
      );
    expect(await audit('id')).toBeNull();

    expect((await t.owner.finish('auditSite', { projectId })).detail).toBe('6 findings on 7 pages.');
    expect(await findings()).toEqual([
      'BROKEN_LINK /soft/brie /gone OPEN',
      'BROKEN_LINK /hard/cheddar /gone OPEN',
      'BROKEN_IMAGE /hard/comte /lost.png OPEN',
      'REDIRECT_CHAIN /hard/cheddar /moved OPEN',
      'ORPHAN /offer OPEN',
      'NOT_IN_SITEMAP /hard/comte OPEN',
    ]);
    expect([elsewhere.requests, await audit('compared outdated unchecked')]).toEqual([
      [],
      { compared: false, outdated: false, unchecked: 'Links to 1 target on other sites were not checked.' },
    ]);
    const soft = `topicPageId: "${pages['/soft/'].id}"`;
    expect(await findings(soft)).toEqual(['BROKEN_LINK /soft/brie /gone OPEN']);
    expect(await findings('search: "LOST.png", finding: BROKEN_IMAGE')).toHaveLength(1);
    const { picture, pages: listed } = await audit(
      `picture { labels findings } pages(${soft}) { nodes { row links { target status } } }`,
    );
    expect(picture.findings[picture.labels.indexOf('Hard cheeses')]).toBe(4);
    expect(listed.nodes[1].row).toMatchObject({ h1: 'Brie', status: 200, clicks: 2, topic: 'Soft cheeses' });
    expect(listed.nodes[1].links).toContainEqual({ target: `${origin}/gone`, status: 404 });

    const files = await audit(
      'reportUrl pages: downloadUrl(table: PAGES) links: downloadUrl(table: LINKS) orphans: downloadUrl(table: FINDINGS, finding: ORPHAN)',
    );
    expect(await rowsAt(files.pages)).toContainEqual(
      expect.objectContaining({ url: `${origin}/moved`, status: '301' }),
    );
    expect(await rowsAt(files.links)).toContainEqual(
      expect.objectContaining({ source: `${origin}/soft/brie`, text: 'a smoked one', status: '404' }),
    );
    expect(await rowsAt(files.orphans)).toMatchObject([
      { finding: 'orphan', why: expect.stringContaining('No path') },
    ]);
    expect(await (await t.owner.get(files.reportUrl)).text()).toContain('6 findings on 7 pages');
    const outsider = await addMember(t.server, t.owner, await createProject(t.owner), 'OWNER');
    expect([(await outsider.get(files.reportUrl)).status, (await outsider.get(files.links)).status]).toEqual([
      404, 404,
    ]);

    const orphanId = async () =>
      (await audit('findings(finding: ORPHAN) { nodes { id } }')).findings.nodes[0].id;
    const findingId = await orphanId();
    await t.owner.call('commentOnFinding', { findingId, text: 'Keep it for the archive.' });
    routes['/lost.png'] = routes['/brie.png'];
    routes['/brie.png'] = status(404);
    await t.owner.finish('startCrawl', {
      projectId,
      url: `${origin}/`,
      settings: { render: Symbol('NEVER') },
    });
    await expect.poll(() => audit('compared')).toEqual({ compared: true });
    const changes = async () => [...(await findings('state: NEW')), ...(await findings('state: MENDED'))];
    const expected = ['BROKEN_IMAGE /soft/brie /brie.png NEW', 'BROKEN_IMAGE /hard/comte /lost.png MENDED'];
    expect([await changes(), await orphanId()]).toEqual([expected, findingId]);
    expect(
      (await t.owner.read('project', projectId, 'threads { nodes { findingId } }')).threads.nodes,
    ).toEqual([{ findingId }]);

    // A second audit of one crawl is still compared with the crawl before.
    await t.owner.finish('auditSite', { projectId, checkExternal: true });
    expect(await changes()).toEqual([`BROKEN_LINK / ${elsewhere.origin}/dairy NEW`, ...expected]);
  });
});
