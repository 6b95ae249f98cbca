import fc from 'fast-check';
import { expect, it } from 'vitest';
import { onEachDatabase } from '../support/eachDatabase.ts';
import { addMember, crawlProject, pagesOf } from '../support/team.ts';

onEachDatabase((t) => {
  async function sharedTree() {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const move = (client, page, parent, options = {}) =>
      client.call('moveTopic', { pageId: pages[page].id, parentPageId: pages[parent].id, ...options });
    const parents = async () => {
      const now = await pagesOf(t.owner, projectId, 'topic { parent { page { url } } }');
      return Object.fromEntries(
        Object.entries(now).map(([path, { topic }]) => [
          path,
          topic.parent && new URL(topic.parent.page.url).pathname,
        ]),
      );
    };
    return { projectId, pages, editor, move, parents };
  }

  it('infers the tree after a crawl, and by any method keeps a correction', async () => {
    const { projectId, pages, move, parents } = await sharedTree();
    expect(await parents()).toMatchObject({ '/': null, '/ferns/': '/', '/ferns/dusk.html': '/ferns/' });
    await move(t.owner, '/ferns/dusk.html', '/reeds/');
    for (const method of ['BFS', 'SPS', 'SPS_REF', 'AUTO']) {
      await t.owner.finish('inferHierarchy', { projectId, method: Symbol(method), lambda: 0.4 });
      expect((await t.owner.read('project', projectId, 'hierarchy { method lambda }')).hierarchy).toEqual({
        method,
        lambda: 0.4,
      });
      expect((await parents())['/ferns/dusk.html']).toBe('/reeds/');
    }
    const { topic } = await t.owner.read(
      'page',
      pages['/ferns/dusk.html'].id,
      'topic { pinned ancestors { childCount page { title } } }',
    );
    expect(topic).toEqual({
      pinned: true,
      ancestors: [
        { childCount: 3, page: { title: 'Nursery' } },
        { childCount: 5, page: { title: 'reeds' } },
      ],
    });
  });

  it('refuses one of two moves that would together make a cycle', async () => {
    const { editor, move } = await sharedTree();
    const results = await Promise.allSettled([
      move(t.owner, '/ferns/', '/reeds/'),
      move(editor, '/reeds/', '/ferns/'),
    ]);
    expect(results.flatMap(({ reason }) => reason?.message.split(':')[0] ?? [])).toEqual(['CYCLE']);
    await expect(move(editor, '/', '/mosses/')).rejects.toThrow(
      'CYCLE: “Nursery” cannot go under itself or one of its own subtopics.',
    );
  });

  it('applies an edit once, however often and however soon it is sent again', async () => {
    const { projectId, move } = await sharedTree();
    const answers = await Promise.all(
      [1, 2, 3].map(() => move(t.owner, '/ferns/', '/reeds/', { opId: 'same' })),
    );
    expect(answers.map(({ seq }) => seq)).toEqual([3, 3, 3]);
    expect(await t.owner.read('project', projectId, 'seq')).toEqual({ seq: 3 });
  });

  it('refuses an edit from an old baseSeq only if someone else changed the same thing, and says who', async () => {
    const { editor, move } = await sharedTree();
    await move(editor, '/ferns/', '/reeds/', { baseSeq: 2 });
    await move(t.owner, '/mosses/', '/reeds/', { baseSeq: 2 });
    await move(editor, '/ferns/', '/mosses/', { baseSeq: 2 });
    await expect(move(t.owner, '/ferns/', '/', { baseSeq: 2 })).rejects.toThrow(
      'CONFLICT: editor has just changed this, so your edit was not made.',
    );
  });

  it('undoes one step further back each time, redoes, and never undoes over someone else', async () => {
    const { projectId, pages, editor, move, parents } = await sharedTree();
    const parent = async () => (await parents())['/ferns/'];
    await move(t.owner, '/ferns/', '/reeds/');
    await move(t.owner, '/ferns/', '/mosses/');
    await t.owner.call('undo', { projectId });
    expect(await parent()).toBe('/reeds/');
    const { seq } = await t.owner.call('undo', { projectId });
    expect(await t.owner.read('page', pages['/ferns/'].id, 'topic { pinned }')).toEqual({
      topic: { pinned: false },
    });
    await expect(t.owner.call('undo', { projectId })).rejects.toThrow(
      'NOT_FOUND: You have nothing to undo in this project.',
    );
    await expect(editor.call('undo', { projectId, seq })).rejects.toThrow(
      'FORBIDDEN: You can undo only your own changes.',
    );

    await t.owner.call('undo', { projectId, seq });
    expect(await parent()).toBe('/reeds/');
    await expect(t.owner.call('undo', { projectId, seq })).rejects.toThrow(
      'CONFLICT: That change has been undone already.',
    );
    await move(editor, '/ferns/', '/mosses/');
    await expect(t.owner.call('undo', { projectId })).rejects.toThrow(
      'CONFLICT: That cannot be undone, since editor has changed the same thing afterwards.',
    );
  });

  it('lifts the subtopics of a removed page, and puts them back on undo', async () => {
    const { projectId, pages, parents } = await sharedTree();
    const before = await parents();
    await expect(t.owner.call('removePages', { pageIds: [pages['/'].id] })).rejects.toThrow(
      'top of the tree cannot be removed',
    );
    await t.owner.call('removePages', { pageIds: [pages['/ferns/'].id] });
    expect(await parents()).not.toHaveProperty(['/ferns/']);
    expect((await parents())['/ferns/dusk.html']).toBe('/');
    await t.owner.call('undo', { projectId });
    expect(await parents()).toEqual(before);
  });

  it('sends every change in order, from any point or from now on', async () => {
    const { projectId, editor, move } = await sharedTree();
    const selection = '__typename seq description actor { name }';
    const [fromStart, fromNow] = [0, undefined].map((afterSeq) =>
      editor.collect('changes', { projectId, afterSeq }, selection),
    );
    await expect.poll(() => fromStart.length).toBe(2);
    // Subscribing has no acknowledgement, so edit until the second subscription shows that it is live.
    while (fromNow.length === 0) await move(t.owner, '/ferns/', '/reeds/');
    const { seq } = await move(t.owner, '/mosses/', '/reeds/');

    await expect.poll(() => [fromStart.at(-1).seq, fromNow.at(-1).seq]).toEqual([seq, seq]);
    expect(fromStart.slice(0, 3)).toEqual([
      { __typename: 'PagesAdded', seq: 1, description: 'added 16 pages', actor: { name: 'Owner' } },
      { __typename: 'HierarchyInferred', seq: 2, description: 'built the tree', actor: { name: 'Owner' } },
      {
        __typename: 'TopicMoved',
        seq: 3,
        description: 'moved “ferns” under “reeds”',
        actor: { name: 'Owner' },
      },
    ]);
    expect(fromNow[0].seq).toBeGreaterThan(2);
  });

  it('tells who is present, and who has left', async () => {
    const { projectId, editor } = await sharedTree();
    const seen = t.owner.collect('presence', { projectId }, 'user { name } place');
    const present = () =>
      seen
        .at(-1)
        ?.map(({ user, place }) => `${user.name} ${place}`)
        .sort();
    const visit = editor.collect('presence', { projectId, place: 'tree' }, 'place');
    await expect.poll(present).toEqual(['Owner null', 'editor tree']);
    visit.stop();
    await expect.poll(present).toEqual(['Owner null']);
  });

  it('stays one tree with a gapless log, whatever two people and inference do at once', async () => {
    const { projectId, pages, editor, move, parents } = await sharedTree();
    const paths = fc.constantFrom(...Object.keys(pages));
    const steps = fc.record({
      action: fc.constantFrom('move', 'move', 'move', 'undo', 'remove', 'infer'),
      page: paths,
      parent: paths,
    });
    const log = editor.collect('changes', { projectId, afterSeq: 0 }, 'seq');
    const play = async (client, seed) => {
      for (const { action, page, parent } of fc.sample(steps, { seed, numRuns: 50 })) {
        const actions = {
          move: () => move(client, page, parent),
          undo: () => client.call('undo', { projectId }),
          remove: () =>
            client
              .call('removePages', { pageIds: [pages[page].id] })
              .then(() => seed % 2 && client.call('undo', { projectId })),
          infer: () => client.finish('inferHierarchy', { projectId }),
        };
        await actions[action]().catch((error) =>
          expect(error.message).toMatch(/^(CYCLE|CONFLICT|NOT_FOUND|BAD_USER_INPUT)/),
        );
      }
    };
    await Promise.all([play(t.owner, 1), play(editor, 2)]);

    const tree = await parents();
    const depthOf = (path, depth = 0) =>
      path === '/' || depth > 16 ? depth : depthOf(tree[path], depth + 1);
    expect(Math.max(...Object.keys(tree).map((path) => depthOf(path)))).toBeLessThan(16);
    const { seq } = await t.owner.read('project', projectId, 'seq');
    expect(seq).toBeGreaterThan(30);
    await expect
      .poll(() => log.map((change) => change.seq))
      .toEqual(Array.from({ length: seq }, (_, index) => index + 1));
  });
});
