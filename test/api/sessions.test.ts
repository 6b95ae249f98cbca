import { expect, it } from 'vitest';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { sql } from '../support/programs.ts';
import {
  addMember,
  crawlProject,
  createProject,
  encloseList,
  pagesOf,
  slotHolding,
  slotsOf,
} from '../support/team.ts';

onOneDatabase('PostgreSQL', (t) => {
  async function shared(role = 'EDITOR') {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    const ruleId = await encloseList(t.owner, pages['/ferns/']);
    const slotId = (await slotHolding(t.owner, ruleId, 'Alder ferns')).id;
    const member = await addMember(t.server, t.owner, projectId, role);
    const { seq } = await t.owner.read('project', projectId, 'seq');
    return { projectId, pages, ruleId, slotId, member, seq };
  }

  it('undoes and redoes in one session, and a new edit ends what could be redone', async () => {
    const { projectId, pages, ruleId, slotId } = await shared();
    const step = async (field: string) =>
      (await t.owner.call(field, { projectId, session: ruleId }, 'description')).description;
    const nameNow = async () => (await slotHolding(t.owner, ruleId, 'Alder ferns')).name;
    for (const name of ['plant', 'species']) await t.owner.call('nameSlot', { slotId, name });
    await t.owner.call('renameTopic', { pageId: pages['/ferns/'].id, name: 'Fronds' });

    await step('undo');
    expect(await nameNow()).toBe('plant');
    await step('redo');
    expect(await nameNow()).toBe('species');
    await step('undo');
    await t.owner.call('nameSlot', { slotId, name: 'kind' });
    await expect(step('redo')).rejects.toThrow('NOT_FOUND: You have nothing to redo here.');
    expect(await t.owner.read('page', pages['/ferns/'].id, 'topic { name }')).toEqual({
      topic: { name: 'Fronds' },
    });
  });

  it('renames a project by a change that can be undone, and refuses a name that a teammate has overtaken', async () => {
    const projectId = await createProject(t.owner);
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const rename = (client, name) =>
      client.call('renameProject', { projectId, name, baseSeq: 0 }, '... on ProjectRenamed { name }');

    expect(await rename(editor, ' Fern  shop ')).toEqual({ name: 'Fern shop' });
    await expect(rename(t.owner, 'Ferns')).rejects.toThrow('CONFLICT');
    await expect(rename(editor, ' ')).rejects.toThrow('Give the project a name.');
    await editor.call('undo', { projectId });
    expect(await t.owner.read('project', projectId, 'name')).toEqual({ name: 'Nursery' });
  });

  it('restores a rule with its training pages and spreadsheet, and undoes that', async () => {
    const { projectId, pages, ruleId, slotId, member, seq } = await shared();
    const rule = () =>
      t.owner.read('rule', ruleId, 'name file trainingRecords { nodes { cells { values } } }');
    const before = await rule();
    await member.call('nameSlot', { slotId, name: 'plant' });
    await member.finish('addTrainingPage', { ruleId, pageId: pages['/reeds/'].id });
    await member.call('drillDown', { slotId: (await slotHolding(member, ruleId, 'Clay, 50')).id });
    const after = await rule();
    expect(after.trainingRecords.nodes).toHaveLength(8);

    await expect(
      t.owner.call('restoreSession', { projectId, session: ruleId, seq, baseSeq: seq }),
    ).rejects.toThrow('CONFLICT: editor');
    await t.owner.call('restoreSession', { projectId, session: ruleId, seq });
    expect(await rule()).toEqual(before);
    await t.owner.call('undo', { projectId });
    expect(await rule()).toEqual(after);
  });

  it('keeps what it takes to restore a rule within its last 1,000 edits, and no more', async ({ skip }) => {
    skip(!t.databaseUrl, 'The edits are made up in SQL.');
    const { projectId, ruleId, slotId, seq } = await shared();
    const nameNow = async () => (await slotHolding(t.owner, ruleId, 'Alder ferns')).name;
    for (const name of ['plant', 'species', 'kind']) await t.owner.call('nameSlot', { slotId, name });
    await sql(
      t.databaseUrl,
      `INSERT INTO "Snapshot" SELECT "projectId", session, seq + later, part, '{}'
       FROM "Snapshot", generate_series(1, 998) later WHERE session = '${ruleId}' AND seq = ${seq + 3};
       UPDATE "Project" SET seq = seq + 998 WHERE id = '${projectId}'`,
    );
    await t.owner.call('nameSlot', { slotId, name: 'sort' });
    expect(await sql(t.databaseUrl, `SELECT FROM "Snapshot" WHERE session = '${ruleId}'`)).toHaveLength(1001);

    const restore = (seq: number) => t.owner.call('restoreSession', { projectId, session: ruleId, seq });
    await expect(restore(seq)).rejects.toThrow(
      `LIMIT: A rule can be restored to a point within its last 1,000 edits, and change ${seq} is earlier.`,
    );
    await restore(seq + 2);
    expect(await nameNow()).toBe('species');
  });

  it('restores the tree across moves, removals and inference, and leaves rules alone', async () => {
    const { projectId, pages, ruleId, slotId, member, seq } = await shared();
    const tree = () => pagesOf(t.owner, projectId, 'topic { name pinned confidence parent { id } }');
    const before = await tree();
    await member.call('moveTopic', { pageId: pages['/ferns/'].id, parentPageId: pages['/reeds/'].id });
    await member.call('removePages', { pageIds: [pages['/mosses/'].id] });
    await member.finish('inferHierarchy', { projectId, method: Symbol('BFS') });
    await member.call('nameSlot', { slotId, name: 'plant' });

    await t.owner.call('restoreSession', { projectId, session: 'tree', seq });
    expect(await tree()).toEqual(before);
    expect(await t.owner.read('project', projectId, 'hierarchy { method }')).toEqual({
      hierarchy: { method: 'AUTO' },
    });
    expect((await slotsOf(t.owner, ruleId)).map(({ name }) => name)).toContain('plant');
  });

  it('restores nothing of another project, or of a session that does not exist', async () => {
    const [ours, theirs] = [await shared(), await shared()];
    await t.owner.call('nameSlot', { slotId: theirs.slotId, name: 'plant' });
    for (const session of [theirs.ruleId, 'Tree']) {
      await expect(
        ours.member.call('restoreSession', { projectId: ours.projectId, session, seq: 0 }),
      ).rejects.toThrow(
        'BAD_USER_INPUT: Nothing that a restore would put back has been edited since change 0',
      );
    }
  });

  it('keeps threads on a slot, a record and a topic, which a reply opens again', async () => {
    const { projectId, pages, ruleId, slotId, member } = await shared();
    const THREAD = '... on ThreadChange { threadId }';
    const threads = async (filter: string) =>
      (
        await member.read(
          'project',
          projectId,
          `threads(${filter}) { nodes { comments { text author { name } } } }`,
        )
      ).threads.nodes.map(({ comments }) => comments.map(({ text, author }) => `${author.name}: ${text}`));
    const [{ version, span }] = (
      await member.read('rule', ruleId, 'trainingRecords { nodes { version { id } span { start } } }')
    ).trainingRecords.nodes;
    const { threadId } = await t.owner.call('commentOnSlot', { slotId, text: ' Latin names? ' }, THREAD);
    await member.call('commentOnRecord', {
      ruleId,
      versionId: version.id,
      start: span.start,
      text: 'Sold out',
    });
    await member.call('commentOnTopic', { pageId: pages['/reeds/'].id, text: '<b>Not</b> a fern' });
    expect(await threads('session: "tree"')).toEqual([['editor: <b>Not</b> a fern']]);

    await member.call('resolveThread', { threadId });
    expect(await threads(`session: "${ruleId}", resolved: false`)).toEqual([['editor: Sold out']]);
    for (const opId of ['once', 'once']) await member.call('replyToThread', { threadId, text: 'No', opId });
    expect(await threads('resolved: false')).toContainEqual(['Owner: Latin names?', 'editor: No']);
    await expect(member.call('replyToThread', { threadId, text: ' ' })).rejects.toThrow(
      'A comment needs some text.',
    );

    const { nodes } = (await member.read('project', projectId, 'threads { nodes { id comments { id } } }'))
      .threads;
    const [owners, editors] = nodes.find(({ id }) => id === threadId).comments;
    await expect(member.call('deleteComment', { commentId: owners.id })).rejects.toThrow('FORBIDDEN');
    for (const { id } of [editors, owners]) await t.owner.call('deleteComment', { commentId: id });
    expect(await threads('resolved: false')).toHaveLength(2);
  });

  it('shows the last of someone’s many selections, and lets no one speak for another', async () => {
    const { projectId, member } = await shared('VIEWER');
    const seen = t.owner.collect('presence', { projectId, windowId: 'first' }, 'user { name } selection');
    const selections = () =>
      Object.fromEntries(seen.at(-1)?.map(({ user, selection }) => [user.name, selection]) ?? []);
    member.collect('presence', { projectId, windowId: 'first' }, 'id');
    await expect.poll(selections).toEqual({ Owner: null, viewer: null });
    for (let column = 1; column <= 20; column++)
      await member.call('setPresence', { projectId, windowId: 'first', selection: { column } }, '');
    await expect.poll(selections).toEqual({ Owner: null, viewer: { column: 20 } });
  });

  it('shares an answer among subscribers only where it is the same for them', async () => {
    const { projectId, slotId, member, seq } = await shared('VIEWER');
    const follow = (client) => client.collect('changes', { projectId, afterSeq: seq }, 'actor { email }');
    const followers = [follow(t.owner), follow(member), follow(t.owner)];
    for (const name of ['plant', 'species']) await t.owner.call('nameSlot', { slotId, name });
    await expect
      .poll(() => followers.map((events) => events[1]?.actor.email))
      .toEqual([t.owner.email, null, t.owner.email]);
  });
});
