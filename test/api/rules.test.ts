import { expect, it } from 'vitest';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { BEDS, plantsIn } from '../support/nursery.ts';
import { importPages } from '../support/splitShop.ts';
import { addMember, crawlProject, encloseList, pagesOf, slotHolding, slotsOf } from '../support/team.ts';

onOneDatabase('the embedded database', (t) => {
  async function enclosed() {
    const { projectId, pages } = await crawlProject(t.owner, t.site.origin);
    const ruleId = await encloseList(t.owner, pages['/ferns/']);
    const slot = (value) => slotHolding(t.owner, ruleId, value);
    const name = async (value, name) => t.owner.call('nameSlot', { slotId: (await slot(value)).id, name });
    const rule = (selection) => t.owner.read('rule', ruleId, selection);
    const values = async () =>
      (await rule('records { nodes { values } }')).records.nodes.map(({ values }) => values);
    return { projectId, pages, ruleId, slot, name, rule, values };
  }

  it('goes from an enclosed block to the records of every page of its template', async () => {
    const { ruleId, slot, name, rule, values } = await enclosed();
    await t.owner.call('drillDown', { slotId: (await slot('Clay, 50')).id });
    await name('Alder ferns', 'Plant name');
    await name('Hardy to minus 5', 'note');
    await name('50', 'height');
    const job = await t.owner.finish('runRule', { ruleId });

    expect(job.detail).toBe('Found 12 records in 16 pages.');
    const [key] = (await rule('run { columns { key } }')).run.columns.map(({ key }) => key);
    expect(await values()).toEqual(
      BEDS.flatMap(plantsIn).map(({ name, note, height }) => ({ [key]: name, note, height })),
    );
    const csv = await t.owner.get(
      (await rule('records { downloadUrl(withUrl: false, withTopic: false) }')).records.downloadUrl,
    );
    expect((await csv.text()).split(/\r?\n/).slice(0, 3)).toEqual([
      'Plant name,note,height',
      'Alder ferns,Hardy to minus 5,50',
      'Brook ferns,,51',
    ]);
  });

  it('shows where in the page each cell of the spreadsheet is', async () => {
    const { pages, rule } = await enclosed();
    const { trainingRecords } = await rule(
      'trainingRecords { totalCount nodes { cells { values spans { start end } } } }',
    );
    const cells = trainingRecords.nodes
      .flatMap(({ cells }) => cells)
      .filter(({ values }) => values.length > 0);
    // Each of the four has a name, its link and its needs, and two have a note.
    expect([trainingRecords.totalCount, cells.length]).toEqual([4, 14]);
    for (const { values, spans } of cells)
      expect(pages['/ferns/'].html.slice(spans[0].start, spans[0].end)).toContain(
        values[0].replace(t.site.origin, ''),
      );
  });

  it('gives every row of a long spreadsheet, after a split and a correction far down too', async () => {
    const lots = Array.from({ length: 450 }, (_, n) => [`Lot ${n}`, n % 2 ? 'Oak' : 'Elm', String(100 + n)]);
    const items = lots.map(([lot, wood, cm]) => `<li><h3>${lot}</h3><p>${wood}, ${cm}</p></li>`);
    const html = `<main><ul>${items.join('')}</ul></main>`;
    const projectId = await importPages(t.owner, [{ url: 'https://yard.test/', html }]);
    const ruleId = await encloseList(t.owner, (await pagesOf(t.owner, projectId))['/']);
    async function spreadsheet(after?: string) {
      const { trainingRecords: part } = await t.owner.read(
        'rule',
        ruleId,
        `trainingRecords(first: 170${after ? `, after: "${after}"` : ''}) { totalCount pageInfo { hasNextPage endCursor }
          nodes { version { id } span { start end } cells { slotId values } } }`,
      );
      expect(part.totalCount).toBe(lots.length);
      return [
        ...part.nodes,
        ...(part.pageInfo.hasNextPage ? await spreadsheet(part.pageInfo.endCursor) : []),
      ];
    }
    const valuesOf = (rows) => rows.map(({ cells }) => cells.flatMap(({ values }) => values));

    await t.owner.call('drillDown', { slotId: (await slotHolding(t.owner, ruleId, 'Elm, 100')).id });
    const rows = await spreadsheet();
    expect(valuesOf(rows)).toEqual(lots);

    const { version, span, cells } = rows[400];
    await t.owner.call('correctCell', {
      slotId: cells[1].slotId,
      versionId: version.id,
      record: span,
      values: [],
    });
    expect(valuesOf(await spreadsheet())[400]).toEqual(['Lot 400', '500']);
  });

  it('keeps the names of parts through a roll up and its undoing', async () => {
    const { projectId, ruleId, slot, name } = await enclosed();
    const whole = await slot('Clay, 50');
    await t.owner.call('drillDown', { slotId: whole.id });
    await name('Clay', 'soil');
    const drilled = await slotsOf(t.owner, ruleId);
    expect((await slot('Clay')).parent).toEqual({ id: whole.id });

    await t.owner.call('rollUp', { slotId: (await slot('Clay')).id });
    expect(await slot('Clay, 50')).toEqual({ ...whole, selected: true, key: 'column1' });
    expect(await t.owner.call('undo', { projectId }, '__typename')).toEqual({
      __typename: 'SlotDrilledDown',
    });
    expect(await slotsOf(t.owner, ruleId)).toEqual(drilled);
  });

  it('keeps a slot’s key through a rename, and keys unique', async () => {
    const { slot, name } = await enclosed();
    await name('Alder ferns', 'title');
    await name('Alder ferns', 'plant');
    await name('Clay, 50', 'title');
    expect(await slot('Alder ferns')).toMatchObject({ name: 'plant', key: 'title', selected: true });
    expect((await slot('Clay, 50')).key).toMatch(/^title.+/);
  });

  it('rolls up one level, however often it is sent and by however many', async () => {
    const { projectId, ruleId, slot } = await enclosed();
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const slotId = (await slot('Clay, 50')).id;
    const { seq: baseSeq } = await t.owner.call('drillDown', { slotId });
    const part = await slot('Clay');
    const change = await t.owner.call('rollUp', { slotId, opId: 'up' });

    expect(await t.owner.call('rollUp', { slotId, opId: 'up' })).toEqual(change);
    await expect(editor.call('rollUp', { slotId, baseSeq })).rejects.toThrow(/^CONFLICT: Owner has just/);
    await expect(editor.call('nameSlot', { slotId: part.id, name: 'soil' })).rejects.toThrow(
      'CONFLICT: Owner has joined this column with its other parts again.',
    );
    await expect(t.owner.call('deleteRule', { ruleId, opId: 'up' })).rejects.toThrow(
      'Give each operation its own.',
    );
  });

  it('does not undo a rule, or a drill down, that a teammate has built on', async () => {
    const { projectId, slot } = await enclosed();
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const { seq } = await t.owner.call('drillDown', { slotId: (await slot('Clay, 50')).id });
    await editor.call('nameSlot', { slotId: (await slot('Clay')).id, name: 'soil' });
    for (const mine of [seq, seq - 1]) {
      await expect(t.owner.call('undo', { projectId, seq: mine })).rejects.toThrow(
        /^CONFLICT: .* editor has/,
      );
    }
    await editor.call('undo', { projectId });
    expect(await t.owner.call('undo', { projectId }, '__typename')).toEqual({ __typename: 'SlotRolledUp' });
    expect(await t.owner.call('undo', { projectId }, '__typename')).toEqual({ __typename: 'RuleDeleted' });
  });

  it('undoes names back to the key and the tick that were there', async () => {
    const { projectId, slot, name } = await enclosed();
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const undone = () => t.owner.call('undo', { projectId }).then(() => slot('Alder ferns'));
    for (const typed of ['title', 'plant', '']) await name('Alder ferns', typed);
    expect(await undone()).toMatchObject({ name: 'plant', key: 'title', selected: true });
    await editor.call('selectSlot', { slotId: (await slot('Alder ferns')).id, selected: false });
    expect(await undone()).toMatchObject({ name: 'title', key: 'title', selected: false });
    expect(await undone()).toMatchObject({ name: null, key: null, selected: false });
  });

  it('ticks several slots as one change, whose undo leaves those that were ticked before', async () => {
    const { projectId, pages, ruleId, slot, name } = await enclosed();
    await name('Alder ferns', 'plant');
    const slotIds = [(await slot('Alder ferns')).id, (await slot('Clay, 50')).id];
    const selected = async () =>
      (await slotsOf(t.owner, ruleId)).flatMap((each) => (each.selected ? each.id : []));
    expect(
      await t.owner.call('selectSlots', { slotIds, selected: true }, '... on SlotsSelected { slotIds }'),
    ).toEqual({
      slotIds: [slotIds[1]],
    });
    expect(await selected()).toEqual(slotIds);
    await t.owner.call('undo', { projectId });
    expect(await selected()).toEqual([slotIds[0]]);

    const [foreign] = await slotsOf(t.owner, await encloseList(t.owner, pages['/reeds/']));
    for (const wrong of [[slotIds[1], foreign.id], []])
      await expect(t.owner.call('selectSlots', { slotIds: wrong, selected: true })).rejects.toThrow(
        /^(NOT_FOUND|BAD_USER_INPUT)/,
      );
    expect(await selected()).toEqual([slotIds[0]]);
  });

  it('gives the rules of one page different names', async () => {
    const { projectId, pages } = await enclosed();
    await encloseList(t.owner, pages['/ferns/']);
    await encloseList(t.owner, pages['/ferns/']);
    const { rules } = await t.owner.read('project', projectId, 'rules { name }');
    expect(rules.map(({ name }) => name)).toEqual(['ferns', 'ferns (Alder ferns)', 'ferns (Alder ferns) 2']);
  });

  it('samples a slot in as many records as are asked for', async () => {
    const { slots } = await (
      await enclosed()
    ).rule('slots { one: samples(first: 1) two: samples(first: 2) }');
    expect(slots).toContainEqual({ one: ['Alder ferns'], two: ['Alder ferns', 'Brook ferns'] });
  });

  it('keeps slots and names when a training page is added, and can undo that', async () => {
    const { projectId, pages, ruleId, slot, name, rule } = await enclosed();
    await name('Alder ferns', 'plant');
    const before = await slot('Alder ferns');
    await t.owner.finish('addTrainingPage', { ruleId, pageId: pages['/reeds/'].id });
    expect(await slot('Dusk reeds')).toMatchObject({ id: before.id, name: 'plant' });
    expect((await rule('trainingVersions { id }')).trainingVersions).toHaveLength(2);

    await t.owner.call('undo', { projectId });
    expect(await slot('Alder ferns')).toEqual(before);
    await expect(
      t.owner.finish('removeTrainingPage', { ruleId, pageId: pages['/ferns/'].id }),
    ).rejects.toThrow('A rule cannot lose the page that it was made from.');
  });

  it('loses neither of two edits made at once to different slots', async () => {
    const { projectId, ruleId, slot } = await enclosed();
    const editor = await addMember(t.server, t.owner, projectId, 'EDITOR');
    const [plant, note, needs] = await Promise.all(['Alder ferns', 'Hardy to minus 5', 'Clay, 50'].map(slot));
    await Promise.all([
      t.owner.call('drillDown', { slotId: needs.id }),
      editor.call('drillDown', { slotId: note.id }),
      editor.call('nameSlot', { slotId: plant.id, name: 'plant' }),
    ]);
    const slots = await slotsOf(t.owner, ruleId);
    expect([...new Set(slots.flatMap(({ name, parent }) => name ?? parent?.id ?? []))]).toEqual([
      'plant',
      note.id,
      needs.id,
    ]);
  });

  it('runs on the training pages alone if asked, and knows when a run is out of date', async () => {
    const { ruleId, name, rule, values } = await enclosed();
    await expect(t.owner.finish('runRule', { ruleId })).rejects.toThrow('Tick or name a column first.');
    await name('Alder ferns', 'plant');
    await t.owner.finish('runRule', { ruleId, scope: Symbol('TRAINING_PAGES') });
    expect(await values()).toEqual(plantsIn('ferns').map(({ name }) => ({ plant: name })));
    expect(await rule('run { outdated }')).toEqual({ run: { outdated: false } });
    await name('Clay, 50', 'needs');
    expect(await rule('run { outdated }')).toEqual({ run: { outdated: true } });
  });

  it('brings a deleted rule, and a removed page’s records, back on undo', async () => {
    const { projectId, pages, ruleId, name, values } = await enclosed();
    const ruleIds = async () =>
      (await t.owner.read('project', projectId, 'rules { id }')).rules.map(({ id }) => id);
    await name('Alder ferns', 'plant');
    await t.owner.finish('runRule', { ruleId });
    await t.owner.call('removePages', { pageIds: [pages['/reeds/'].id] });
    expect(await values()).toHaveLength(8);
    await t.owner.call('deleteRule', { ruleId });
    expect(await ruleIds()).toEqual([]);
    await expect(name('Clay, 50', 'needs')).rejects.toThrow(/^CONFLICT: Owner has deleted the rule “.*”\.$/);

    await t.owner.call('undo', { projectId });
    await t.owner.call('undo', { projectId });
    expect(await ruleIds()).toEqual([ruleId]);
    expect(await values()).toHaveLength(12);
  });

  it('discovers a page’s list, ready to run', async () => {
    const { pages } = await crawlProject(t.owner, t.site.origin);
    const { rules } = await t.owner.finish('discoverRules', { pageId: pages['/mosses/'].id });
    expect(await slotHolding(t.owner, rules[0].id, 'Brook mosses')).toMatchObject({ selected: true });
    expect((await t.owner.finish('runRule', { ruleId: rules[0].id })).detail).toBe(
      'Found 12 records in 16 pages.',
    );
  });

  it('refuses a block that is not in the page', async () => {
    const { pages } = await crawlProject(t.owner, t.site.origin);
    const { html } = pages['/ferns/'];
    await expect(encloseList(t.owner, pages['/ferns/'], { end: html.length + 1 })).rejects.toThrow(
      `BAD_USER_INPUT: A block must lie between 0 and ${html.length}, and end after it starts.`,
    );
  });
});
