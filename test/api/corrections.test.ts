import { expect, it } from 'vitest';
import { onOneDatabase } from '../support/eachDatabase.ts';
import { createProject, encloseList, pagesOf, slotHolding } from '../support/team.ts';

const item = (name, price) => `<li><h2>${name}</h2><p class="price">${price}</p></li>`;
const onSale = (name, was, now) =>
  `<li><h2>${name}</h2><p class="was">${was}</p><p class="now">${now}</p></li>`;
const advert = '<li class="promo"><h2>Join our club</h2><p class="price">£0.00</p></li>';
const list = (...items) => `<main><ul>${items.join('')}</ul></main>`;
const SITE = {
  'index.html': list(item('Ash', '£3.00'), item('Elm', '£5.00'), item('Oak', '£8.00')),
  'sale.html': list(item('Fir', '£4.00'), onSale('Yew', '£9.00', '£6.00'), advert, item('Box', '£2.00')),
  'more.html': list(onSale('Bay', '£7.00', '£1.00'), item('Fig', '£6.50'), advert, item('Gum', '£2.50')),
};
const RECORD = 'version { id } span { start end } cells { slotId values confidence corrected }';

onOneDatabase('the embedded database', (t) => {
  async function taughtRule() {
    const projectId = await createProject(t.owner);
    const files = Object.entries(SITE).map(([path, html]) => ({
      path,
      base64: Buffer.from(html).toString('base64'),
    }));
    await t.owner.finish('uploadPages', { projectId, files });
    const pages = await pagesOf(t.owner, projectId);
    const ruleId = await encloseList(t.owner, pages['/index.html']);
    const [name, price] = await Promise.all(
      ['Ash', '£3.00'].map((value) => slotHolding(t.owner, ruleId, value)),
    );
    await t.owner.call('nameSlot', { slotId: name.id, name: 'name' });
    await t.owner.call('nameSlot', { slotId: price.id, name: 'price' });

    const rule = (selection) => t.owner.read('rule', ruleId, selection);
    const onSalePage = async (text) => {
      const { preview } = await rule(`preview(pageId: "${pages['/sale.html'].id}") { nodes { ${RECORD} } }`);
      const { version, span, cells } = preview.nodes.find(({ cells }) => cells[0].values[0] === text);
      return {
        at: { versionId: version.id, record: span },
        price: cells.find(({ slotId }) => slotId === price.id),
      };
    };
    const prices = async () => {
      await t.owner.finish('runRule', { ruleId });
      const { records } = await rule('records { nodes { values } }');
      return Object.fromEntries(records.nodes.map(({ values }) => [values.name, values.price]));
    };
    const pointAtPrice = async (text, value) => {
      const start = SITE['sale.html'].indexOf(value);
      const values = [{ start, end: start + value.length }];
      return t.owner.call(
        'correctCell',
        { slotId: price.id, ...(await onSalePage(text)).at, values },
        '__typename',
      );
    };
    return { projectId, ruleId, price, rule, onSalePage, prices, pointAtPrice };
  }

  it('learns from corrections on one page for the others, and keeps the earlier one', async () => {
    const { ruleId, price, rule, onSalePage, prices, pointAtPrice } = await taughtRule();
    expect(price).toMatchObject({ samples: ['£3.00', '£5.00', '£8.00'] });
    expect((await prices()).Bay).not.toBe('£1.00');

    expect(await pointAtPrice('Yew', '£6.00')).toEqual({ __typename: 'CellCorrected' });
    await t.owner.call('rejectRecord', { ruleId, ...(await onSalePage('Join our club')).at });
    expect(await prices()).toEqual({
      Ash: '£3.00',
      Elm: '£5.00',
      Oak: '£8.00',
      Fir: '£4.00',
      Yew: '£6.00',
      Box: '£2.00',
      Bay: '£1.00',
      Fig: '£6.50',
      Gum: '£2.50',
    });
    expect((await onSalePage('Yew')).price).toMatchObject({ corrected: true, confidence: 1 });
    expect((await rule('corrections { slot { name } values }')).corrections).toEqual([
      { slot: { name: 'price' }, values: ['£6.00'] },
      { slot: null, values: [] },
    ]);
  });

  it('replaces, withdraws and undoes corrections, back to the rule as it was', async () => {
    const { projectId, ruleId, rule, onSalePage, pointAtPrice } = await taughtRule();
    const state = async () => [
      (await onSalePage('Yew')).price,
      await rule('trainingVersions { id } corrections { values }'),
    ];
    const untaught = await state();
    await pointAtPrice('Yew', '£9.00');
    await pointAtPrice('Yew', '£6.00');
    const { corrections } = await rule('corrections { id values }');
    expect(corrections).toMatchObject([{ values: ['£6.00'] }]);
    await t.owner.call('withdrawCorrection', { ruleId, correctionId: corrections[0].id });

    for (const value of ['£6.00', '£9.00']) {
      await t.owner.call('undo', { projectId });
      expect((await onSalePage('Yew')).price.values).toEqual([value]);
    }
    await t.owner.call('undo', { projectId });
    expect(await state()).toEqual(untaught);
  });

  it('offers the pages that it is least sure of, until they are taught', async () => {
    const { rule, prices, pointAtPrice } = await taughtRule();
    const unsure = async () =>
      (await prices().then(() => rule('unsurePages { page { url } }'))).unsurePages.map(
        ({ page }) => page.url,
      );
    expect((await unsure()).sort()).toEqual(['file:///more.html', 'file:///sale.html']);
    await pointAtPrice('Yew', '£6.00');
    expect(await unsure()).not.toContain('file:///sale.html');
    const { records, slots } = await rule(
      'records(first: 1) { nodes { cells { key confidence } } } slots { suggestedType }',
    );
    expect(records.nodes[0].cells.map(({ key }) => key)).toEqual(['name', 'price']);
    expect(slots.map(({ suggestedType }) => suggestedType)).toEqual(['TEXT', 'MONEY']);
  });

  it('previews no page of another project', async () => {
    const [{ rule }, { projectId }] = [await taughtRule(), await taughtRule()];
    const { id } = (await pagesOf(t.owner, projectId))['/sale.html'];
    await expect(rule(`preview(pageId: "${id}") { totalCount }`)).rejects.toThrow(/^NOT_FOUND/);
  });
});
