import fc from 'fast-check';
import { expect, it } from 'vitest';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { NURSERY_PAGES, serveNursery } from '../support/nursery.ts';
import { sql } from '../support/programs.ts';
import { importPages, importSplitShop } from '../support/splitShop.ts';
import { addMember, crawlProject, createProject, pagesOf } from '../support/team.ts';

const titles = (topics) => topics.map(({ page }) => page.title);

onOneDatabase('PostgreSQL', (t) => {
  async function nurseryTree(origin = t.site.origin, files = []) {
    const { projectId } = await crawlProject(t.owner, origin);
    if (files.length > 0) await t.owner.finish('uploadPages', { projectId, files, baseUrl: `${origin}/` });
    const pages = await pagesOf(t.owner, projectId);
    const ids = (...paths) => paths.map((path) => pages[path].id);
    return {
      projectId,
      pages,
      ids,
      topic: async (path, selection) =>
        (await t.owner.read('page', pages[path].id, `topic { ${selection} }`)).topic,
      hierarchy: async (selection) =>
        (await t.owner.read('project', projectId, `hierarchy { ${selection} }`)).hierarchy,
      move: (paths, parents) =>
        t.owner.call(
          'moveTopics',
          { pageIds: ids(...paths), parentPageIds: ids(...parents) },
          '__typename description',
        ),
      undo: () => t.owner.call('undo', { projectId }, 'description'),
    };
  }

  it('gives the size of a subtree and the pages in it, a part at a time', async () => {
    const { topic, move } = await nurseryTree();
    await move(['/mosses/'], ['/ferns/dusk.html']);
    const { subtreeSize, descendants } = await topic(
      '/ferns/',
      'subtreeSize descendants(first: 5) { totalCount nodes { page { title } } pageInfo { endCursor } }',
    );
    const rest = await topic(
      '/ferns/',
      `descendants(after: "${descendants.pageInfo.endCursor}") { nodes { page { title } } }`,
    );
    expect([subtreeSize, descendants.totalCount]).toEqual([10, 9]);
    expect(titles([...descendants.nodes, ...rest.descendants.nodes]).sort()).toEqual([
      ...['Alder', 'Brook', 'Copper', 'Dusk'].flatMap((word) => [`${word} ferns`, `${word} mosses`]),
      'mosses',
    ]);
  });

  it('explains a parent, marks one that does not link to the page, and is as before after an undo', async () => {
    const { projectId, topic, move, undo } = await nurseryTree();
    const explained = () =>
      topic(
        '/ferns/dusk.html',
        'confidence reasons unlinked unreached candidates { topic { page { title } } }',
      );
    const inferred = await explained();
    expect(inferred).toMatchObject({
      unlinked: false,
      unreached: false,
      reasons: expect.arrayContaining([expect.any(String)]),
    });

    await move(['/ferns/dusk.html'], ['/reeds/']);
    const moved = await explained();
    expect(moved).toMatchObject({ confidence: 1, unlinked: true, reasons: ['pinned by a person'] });
    expect(moved.candidates[0].topic.page.title).toBe('ferns');
    await t.owner.finish('inferHierarchy', { projectId });
    await undo();
    expect(await explained()).toEqual(inferred);

    await move(['/mosses/'], ['/reeds/']);
    expect(await topic('/mosses/', 'unlinked')).toEqual({ unlinked: false });
  });

  it('makes one topic of a page and its copy', async () => {
    // A crawl would merge the two itself.
    const copy = NURSERY_PAGES.get('/ferns/').replace(
      '<title>',
      '<link rel="canonical" href="/ferns/"><title>',
    );
    const files = [{ path: 'shade.html', base64: Buffer.from(copy).toString('base64') }];
    const { pages, topic, hierarchy, move } = await nurseryTree(t.site.origin, files);
    expect(await topic('/shade.html', 'id copies { id }')).toEqual({
      id: pages['/ferns/'].id,
      copies: [{ id: pages['/shade.html'].id }],
    });
    expect(await hierarchy('topics { totalCount } root { childCount subtreeSize }')).toEqual({
      topics: { totalCount: 16 },
      root: { childCount: 3, subtreeSize: 16 },
    });
    await move(['/reeds/'], ['/shade.html']);
    expect(await topic('/ferns/', 'subtreeSize')).toEqual({ subtreeSize: 10 });
  });

  it('moves several pages as one change, or none of them', async () => {
    const { topic, move, undo } = await nurseryTree();
    await expect(move(['/ferns/', '/reeds/'], ['/reeds/dusk.html', '/ferns/'])).rejects.toThrow(
      /^CYCLE: “\w+” cannot go under itself/,
    );
    await expect(move(['/ferns/', '/reeds/', '/mosses/'], ['/', '/'])).rejects.toThrow(
      'Give one parent for all the pages, or one for each.',
    );
    // Either of these alone, made first, would be a cycle or a different tree.
    expect(await move(['/ferns/', '/ferns/dusk.html'], ['/ferns/dusk.html', '/'])).toEqual({
      __typename: 'TopicsMoved',
      description: 'moved 2 pages under 2 parents',
    });
    expect(await topic('/ferns/dusk.html', 'subtreeSize pinned')).toEqual({ subtreeSize: 5, pinned: true });
    await undo();
    expect(await topic('/ferns/dusk.html', 'subtreeSize pinned')).toEqual({ subtreeSize: 1, pinned: false });
  });

  it('pins a page where it is, and leaves an unpinned one there until the next inference', async () => {
    const { projectId, ids, topic, move } = await nurseryTree();
    const call = async (field, path) =>
      (await t.owner.call(field, { pageIds: ids(path) }, 'description')).description;
    const place = () => topic('/ferns/dusk.html', 'pinned parent { page { title } }');
    expect(await call('pinTopics', '/reeds/')).toBe('pinned “reeds” under “Nursery”');
    await expect(call('pinTopics', '/')).rejects.toThrow('“Nursery” is the top of the tree');

    await move(['/ferns/dusk.html'], ['/reeds/']);
    expect(await call('unpinTopics', '/ferns/dusk.html')).toBe('unpinned “Dusk ferns”');
    expect(await place()).toEqual({ pinned: false, parent: { page: { title: 'reeds' } } });
    await t.owner.finish('inferHierarchy', { projectId });
    expect(await place()).toEqual({ pinned: false, parent: { page: { title: 'ferns' } } });
  });

  it('keeps a name through inference, finds the topic by it, and exports it', async () => {
    const { projectId, pages, hierarchy, undo } = await nurseryTree();
    await t.owner.call('renameTopic', { pageId: pages['/reeds/'].id, name: ' 100%  Grasses ' });
    await t.owner.finish('inferHierarchy', { projectId });
    const search = async (text) =>
      (await hierarchy(`topics(search: "${text}") { nodes { name } }`)).topics.nodes;
    expect(await search('% GRASS')).toEqual([{ name: '100% Grasses' }]);
    expect(await search('dusk')).toHaveLength(3);

    const { downloadUrl } = await hierarchy('downloadUrl(format: TXT)');
    const response = await t.owner.get(downloadUrl);
    expect(response.headers.get('content-disposition')).toMatch(/^attachment.*tree\.txt/);
    expect(await response.text()).toContain(`\n  100% Grasses <${t.site.origin}/reeds/>\n    Alder reeds <`);
    expect((await t.owner.get(downloadUrl.replace('=txt', '=pdf'))).status).toBe(400);
    expect((await t.server.as().get(downloadUrl)).status).toBe(401);
    const outsider = await addMember(t.server, t.owner, await createProject(t.owner), 'OWNER');
    expect((await outsider.get(downloadUrl)).status).toBe(404);

    expect(await undo()).toEqual({ description: 'gave “reeds” its own title back' });
    expect(await search('grass')).toEqual([]);
  });

  it('leaves the site’s name off titles, in topics, the log and outlines', async () => {
    const projectId = await importPages(t.owner, [
      { url: 'https://shop.example/', html: '<title>Home | Shop</title><a href="/maps">Maps</a>' },
      { url: 'https://shop.example/maps', html: '<title>Maps | Shop</title>' },
    ]);
    const { hierarchy } = await t.owner.read(
      'project',
      projectId,
      'hierarchy { downloadUrl(format: TXT) topics { nodes { id title } } }',
    );
    const { nodes } = hierarchy.topics;
    expect(nodes.map(({ title }) => title)).toEqual(['Home | Shop', 'Maps']);
    expect(await t.owner.call('pinTopics', { pageIds: [nodes[1].id] }, 'description')).toEqual({
      description: 'pinned “Maps” under “Home | Shop”',
    });
    expect(await (await t.owner.get(hierarchy.downloadUrl)).text()).toBe(
      'Home | Shop <https://shop.example/>\n  Maps <https://shop.example/maps>\n',
    );
  });

  it('suggests the moves that follow from a correction, and neither suggests nor makes a dismissed one', async () => {
    const { projectId, wrongId, rightId, correct } = await importSplitShop(t.owner);
    const hierarchy = async () =>
      (
        await t.owner.read(
          'project',
          projectId,
          'hierarchy { unlearnedSeq suggestions { nodes { topic { id } parent { id } } } }',
        )
      ).hierarchy;
    const suggestedIds = async () => (await hierarchy()).suggestions.nodes.map(({ topic }) => topic.id);
    const childCount = async (id) =>
      (await t.owner.read('page', id, 'topic { childCount }')).topic.childCount;

    const { seq } = await correct();
    expect(await hierarchy()).toEqual({ unlearnedSeq: seq, suggestions: { nodes: [] } });
    await t.owner.finish('suggestMoves', { projectId });
    expect(await hierarchy()).toMatchObject({
      unlearnedSeq: null,
      suggestions: { nodes: Array(5).fill({ parent: { id: rightId } }) },
    });
    expect(await childCount(wrongId)).toBe(5);

    const [dismissed, ...others] = await suggestedIds();
    await t.owner.call('dismissSuggestions', { pageIds: [dismissed], parentPageIds: [rightId] });
    await t.owner.finish('suggestMoves', { projectId });
    expect(await suggestedIds()).toEqual(others);
    await t.owner.call('moveTopics', { pageIds: others, parentPageIds: [rightId] });
    expect(await suggestedIds()).toEqual([]);
    await t.owner.call('undo', { projectId });
    expect(await suggestedIds()).toEqual(others);

    await t.owner.finish('inferHierarchy', { projectId });
    expect([await childCount(wrongId), await childCount(rightId)]).toEqual([1, 5]);
  });

  it('hands out the topics with most at stake first, and never one to two reviewers', async () => {
    const { projectId, ids, hierarchy } = await nurseryTree();
    await t.owner.finish('inferHierarchy', { projectId, method: Symbol('BFS') });
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const claim = async (client, skippedPageIds?) =>
      (await client.call('claimReview', { projectId, skippedPageIds }, 'id'))?.id;
    const [ferns, mosses, reeds] = ids('/ferns/', '/mosses/', '/reeds/');

    const [ours, theirs] = await Promise.all([claim(t.owner), claim(editor)]);
    expect(new Set([ours, theirs])).toEqual(new Set([ferns, mosses]));
    await t.owner.call('pinTopics', { pageIds: [ours] });
    expect([await claim(t.owner), await claim(editor)]).toEqual([reeds, theirs]);
    await editor.call('releaseReview', { projectId }, 'id');
    expect([await claim(t.owner), await claim(t.owner, [reeds])]).toEqual([reeds, theirs]);
    expect(
      await claim(
        editor,
        (await hierarchy('topics { nodes { id } }')).topics.nodes.map(({ id }) => id),
      ),
    ).toBeUndefined();
  });

  it('gives a topic to another reviewer three minutes after its holder was last heard from', async ({
    skip,
  }) => {
    skip(!t.databaseUrl, 'Time is made to pass in the database, which only PostgreSQL lets a test into.');
    const { projectId, ids } = await nurseryTree();
    await t.owner.finish('inferHierarchy', { projectId, method: Symbol('BFS') });
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const claim = async (client) => (await client.call('claimReview', { projectId }, 'id')).id;
    const pass = (minutes) =>
      sql(t.databaseUrl, `UPDATE "Claim" SET "expiresAt" = "expiresAt" - interval '${minutes} minutes'`);
    const release = () => editor.call('releaseReview', { projectId }, 'id');
    const [ferns, mosses] = ids('/ferns/', '/mosses/');

    expect(await claim(t.owner)).toBe(ferns);
    await pass(2);
    expect(await claim(t.owner)).toBe(ferns);
    await pass(2);
    expect(await claim(editor)).toBe(mosses);
    await release();
    await pass(1);
    expect([await claim(editor), await claim(t.owner)]).toEqual([ferns, mosses]);
  });

  it('scores the four methods against the pins, which they are not told of', async () => {
    const { projectId, ids, topic, hierarchy, move } = await nurseryTree();
    expect(await hierarchy('scores { method }')).toEqual({ scores: [] });
    await move(['/ferns/dusk.html'], ['/reeds/']);
    await t.owner.finish('compareMethods', { projectId });
    await t.owner.call('pinTopics', {
      pageIds: ids('/ferns/alder.html', '/reeds/alder.html', '/mosses/alder.html'),
    });
    const methods = ['AUTO', 'BFS', 'SPS', 'SPS_REF'];
    expect(
      await hierarchy(
        'scores { method rightCount pinnedCount accuracy } topics(pinned: true) { totalCount }',
      ),
    ).toEqual({
      scores: methods.map((method) => ({ method, rightCount: 3, pinnedCount: 4, accuracy: 0.75 })),
      topics: { totalCount: 4 },
    });
    expect(await topic('/ferns/dusk.html', 'parentsByMethod { method page { title } }')).toEqual({
      parentsByMethod: methods.map((method) => ({ method, page: { title: 'ferns' } })),
    });
  });

  it('refuses at once a weight outside 0 to 1, and work on a tree that is not there', async () => {
    const projectId = await createProject(t.owner);
    await expect(t.owner.call('inferHierarchy', { projectId, gamma: 2 }, 'id')).rejects.toThrow(
      'The weight gamma must be a number from 0 to 1, but it is 2.',
    );
    await expect(t.owner.call('compareMethods', { projectId }, 'id')).rejects.toThrow(
      'This project has no tree yet.',
    );
  });

  it('moves a page that inference has not seen, and moves it back', async () => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const site = await serveNursery((path) => path === '/slow.html' && held);
    const { projectId, ids } = await nurseryTree(site.origin);
    site.pages
      .set('/', `${site.pages.get('/')}<a href="/new.html">New</a>`)
      .set(
        '/new.html',
        site.pages.get('/ferns/dusk.html').replace('</h1>', '</h1><a href="/slow.html">Slow</a>'),
      );
    const job = await t.owner.call('startCrawl', { projectId, url: `${site.origin}/` }, 'id');
    await expect.poll(() => pagesOf(t.owner, projectId)).toHaveProperty(['/new.html']);
    await t.owner.call('cancelJob', { jobId: job.id }, 'id');
    release();
    site.close();
    await t.owner.call('removePages', { pageIds: ids('/ferns/dusk.html') });

    const { id } = (await pagesOf(t.owner, projectId))['/new.html'];
    await t.owner.call('moveTopic', { pageId: id, parentPageId: ids('/reeds/')[0] });
    await t.owner.call('undo', { projectId });
    expect(
      titles((await t.owner.read('page', id, 'topic { ancestors { page { title } } }')).topic.ancestors),
    ).toHaveLength(1);
  });

  it('bundles like leaves in the picture of a large tree, but not under a small topic in focus', async ({
    skip,
  }) => {
    skip(
      !t.databaseUrl,
      'The tree is made to seem large in the database, which only PostgreSQL lets a test into.',
    );
    const { projectId, ids, hierarchy, move } = await nurseryTree();
    await move(['/mosses/alder.html'], ['/ferns/']);
    await sql(
      t.databaseUrl,
      `UPDATE "Topic" SET confidence = 0.9, template = 1, "subtreeSize" = CASE WHEN "parentId" IS NULL THEN 6000 ELSE "subtreeSize" END
       WHERE "projectId" = '${projectId}'`,
    );
    const drawn = async (focusId) => {
      const { picture } = await hierarchy(`picture(focusPageId: "${focusId}") { labels counts }`);
      return picture.labels.map((label, at) => `${picture.counts[at]} ${label}`);
    };
    const [home, reeds] = ids('/', '/reeds/');
    const above = [
      '1 Nursery',
      '1 ferns',
      '4 Alder ferns',
      '1 Alder mosses',
      '1 mosses',
      '3 Brook mosses',
      '1 reeds',
    ];
    for (const focusId of [home, 'none']) expect(await drawn(focusId)).toEqual([...above, '4 Alder reeds']);
    expect(await drawn(reeds)).toEqual([
      ...above,
      '1 Alder reeds',
      '1 Brook reeds',
      '1 Copper reeds',
      '1 Dusk reeds',
    ]);
  });

  it('keeps every subtree’s size and the picture right through moves, removals and undoing', async () => {
    const { pages, ids, hierarchy, move, undo } = await nurseryTree();
    const paths = fc.array(fc.constantFrom(...Object.keys(pages).slice(1)), { minLength: 2, maxLength: 2 });
    const steps = fc.tuple(fc.constantFrom('move', 'move', 'move', 'remove', 'undo', 'undo'), paths, paths);
    for (const [action, some, others] of fc.sample(steps, { seed: 4, numRuns: 40 })) {
      const actions = {
        move: () => move(some, others),
        remove: () => t.owner.call('removePages', { pageIds: ids(some[0]) }),
        undo,
      };
      await actions[action]().catch((error) => expect(error.message).toMatch(/^(CYCLE|CONFLICT|NOT_FOUND)/));

      const { topics, picture } = await hierarchy(
        'topics { nodes { id subtreeSize ancestors { id } } } picture { ids depths }',
      );
      for (const { id, subtreeSize, ancestors } of topics.nodes) {
        const under = topics.nodes.filter((other) => other.ancestors.some((above) => above.id === id));
        expect([subtreeSize, picture.depths[picture.ids.indexOf(id)]]).toEqual([
          under.length + 1,
          ancestors.length,
        ]);
      }
    }
  });
});
