// What is done to one page that has a list. Each function answers with milliseconds, and fails if the result is wrong.

import { equal, ok } from 'node:assert/strict';
import {
  correctRule,
  discover,
  drillDown,
  enclose,
  extract,
  findRecords,
  learn,
  nameSlot,
  repairRule,
} from '../../apps/api/dist/engine/index.js';
import { productsOf, shopPages } from '../../apps/api/src/engine/templates/shops.fixture.ts';
import { importRule, settled } from '../../test/support/catalogue.ts';
import { pagesOf, slotHolding } from '../../test/support/team.ts';
import { timeWorkbench } from '../browser/timeWorkbench.mjs';
import { uploadLines } from '../support/uploadLines.mjs';
import { jsonLines, lazy } from './Bench.mjs';

const CATEGORIES = 4;

export function listFeatures(bench, rows) {
  const { owner } = bench;
  const [page, redesigned] = ['themed', 'utility'].map((style) => {
    const { url, html } = shopPages(style, { products: CATEGORIES * rows, pageSize: rows })[1];
    return { url, html };
  });
  const block = {
    start: page.html.indexOf('<li class="th-product-card'),
    end: page.html.indexOf('<ul class="th-pager'),
  };
  const examples = productsOf(2 * CATEGORIES)
    .filter((_, index) => index % CATEGORIES === 0)
    .map(({ name, maker, price }) => ({ name, maker, price }));
  const [{ name: firstName }] = examples;

  const pageFile = bench.save('list.jsonl', jsonLines([page]));
  const taught = lazy(() => learn(examples, [page]));
  const enclosed = lazy(() => enclose(page, block)[0]);
  const nameSlotId = lazy(() => {
    const [{ cells }] = findRecords(enclosed(), page, { slots: 'all' });
    return Object.keys(cells).find((id) => cells[id].value === firstName);
  });
  const findsAll = (rule, on = page) => equal(findRecords(rule, on).length, rows);

  const inBrowser = lazy(() => timeWorkbench(bench, rows));
  const browser = (action) => async () => (await inBrowser())[action];

  const stored = lazy(async () => {
    const projectId = await bench.upload(jsonLines([page]));
    await settled(owner, projectId);
    const [{ id, version }] = Object.values(await pagesOf(owner, projectId, 'id version { id viewUrl }'));
    return { projectId, pageId: id, version };
  });
  /** Makes a rule by a job, and reads the top of its spreadsheet. */
  async function tableBy(mutation, args) {
    const [{ id }] = (await owner.finish(mutation, args)).rules;
    const { trainingRecords } = await owner.read(
      'rule',
      id,
      'trainingRecords { totalCount nodes { span { start end } cells { values } } }',
    );
    equal(trainingRecords.totalCount, rows);
    return { ruleId: id, records: trainingRecords.nodes };
  }
  async function newTable() {
    const project = await stored();
    const table = await tableBy('enclose', { pageId: project.pageId, ...block });
    return { ...project, ...table, slotId: (await slotHolding(owner, table.ruleId, firstName)).id };
  }

  return {
    'List: show its page': {
      browser: browser('show the page'),
      graphql: () =>
        bench.time(
          async ({ version }) => ok((await bench.download(version.viewUrl)).includes(firstName)),
          stored,
        ),
    },
    'List: discover it': {
      browser: browser('find lists'),
      graphql: () => bench.time(({ pageId }) => tableBy('discoverRules', { pageId }), stored),
      command: () => bench.time(async () => equal((await bench.siteloom('discover', pageFile)).length, rows)),
      library: () => bench.time(() => findsAll(discover([page])[0])),
    },
    'List: learn from two examples': {
      command() {
        const file = bench.save('examples.jsonl', jsonLines(examples));
        return bench.time(() => bench.siteloom('learn', file, pageFile, '--out', 'learned.json'));
      },
      library: () => bench.time(() => findsAll(learn(examples, [page]))),
    },
    'List: enclose it': {
      browser: browser('make a table'),
      graphql: () => bench.time(({ pageId }) => tableBy('enclose', { pageId, ...block }), stored),
      library: () => bench.time(() => findsAll(enclose(page, block)[0])),
    },
    'List: drill down': {
      browser: browser('split a column'),
      graphql: () => bench.time(({ slotId }) => owner.call('drillDown', { slotId }), newTable),
      library: () => bench.time((slotId) => drillDown(enclosed(), slotId, [page]), nameSlotId),
    },
    'List: name a slot': {
      browser: browser('name a column'),
      graphql: () => bench.time(({ slotId }) => owner.call('nameSlot', { slotId, name: 'name' }), newTable),
    },
    'List: undo an edit': {
      graphql: () =>
        bench.time(
          (edit) => owner.call('undo', edit),
          async () => {
            const { projectId, slotId } = await newTable();
            return { projectId, seq: (await owner.call('drillDown', { slotId })).seq };
          },
        ),
    },
    'List: see a teammate’s edit': {
      browser: browser('see a teammate’s tick'),
      graphql: () =>
        bench.time(
          async ({ slotId, changes }) => {
            await Promise.all([changes.next(), owner.call('selectSlot', { slotId, selected: true })]);
            await changes.return();
          },
          async () => {
            const { projectId, slotId } = await newTable();
            const { seq } = await owner.read('project', projectId, 'seq');
            const changes = owner.follow('changes', { projectId, afterSeq: seq - 1 }, 'seq');
            await changes.next();
            return { slotId, changes };
          },
        ),
    },
    'List: correct a cell': {
      browser: browser('correct a cell'),
      graphql: () =>
        bench.time(
          ({ slotId, version, records }) =>
            owner.call('correctCell', { slotId, versionId: version.id, record: records[2].span, values: [] }),
          newTable,
        ),
      library() {
        const [slotId, rule] = [nameSlotId(), nameSlot(enclosed(), nameSlotId(), 'name')];
        const { start, end } = findRecords(rule, page)[2];
        return bench.time(() =>
          correctRule(rule, { url: page.url, record: { start, end }, slotId, spans: [] }, [page]),
        );
      },
    },
    'List: repair after a redesign': {
      async graphql() {
        const projectId = await bench.upload(jsonLines([page]));
        const ruleId = await importRule(owner, projectId, taught());
        await owner.finish('runRule', { ruleId });
        await uploadLines(owner, projectId, jsonLines([redesigned]));
        await settled(owner, projectId);
        return bench.time(async () => {
          await owner.finish('runRule', { ruleId });
          ok((await owner.read('rule', ruleId, 'layoutChange { repair { symptoms } }')).layoutChange.repair);
        });
      },
      command() {
        const files = [
          bench.save('list.json', JSON.stringify(taught())),
          bench.save('redesigned.jsonl', jsonLines([redesigned])),
        ];
        const known = bench.save('known.jsonl', jsonLines(extract(taught(), page)));
        return bench.time(() =>
          bench.siteloom('repair', ...files, '--known', known, '--out', 'repaired.json'),
        );
      },
      library() {
        const known = findRecords(taught(), page).map(({ cells }) => ({
          url: page.url,
          values: Object.fromEntries(Object.entries(cells).map(([id, { value }]) => [id, value])),
        }));
        return bench.time(() => findsAll(repairRule(taught(), [redesigned], known).rule, redesigned));
      },
    },
  };
}
