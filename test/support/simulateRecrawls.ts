// The server crawls a changing shop for real. Its user does no more than accept repairs, and enter a lost login again.

import { learn } from '../../apps/api/src/engine/index.ts';
import { LOST_LOGIN } from '../../apps/api/src/sources/fetching/Credentials.ts';
import { ChangingShop } from './ChangingShop.ts';
import type { Client } from './Client.ts';
import { createProject, slotsOf } from './team.ts';

const OVERRIDE = 9999;

interface Options {
  seed: number;
  crawls: number;
  /** One crawl in so many follows a redesign, and as many lose their login. */
  rarity?: number;
  /** Whether one list is filled by a script, which takes Chromium. */
  hasScripts?: boolean;
  /** Told of each thing that goes wrong, and of each false alarm. */
  onNote?: (note: string) => void;
}

/** Crawls so many times, and counts what went wrong. A false alarm is a sound page in doubt, or a run held back for nothing. */
export async function simulateRecrawls(owner: Client, options: Options) {
  const { seed, crawls, rarity = 20, hasScripts = false, onNote } = options;
  const shop = new ChangingShop(seed, hasScripts);
  await shop.open();
  const projectId = await createProject(owner);
  async function crawl() {
    const credentials = { cookies: shop.cookies };
    const settings = { render: Symbol(hasScripts ? 'AUTO' : 'NEVER'), sitemaps: false, credentials };
    const { id } = await owner.call('startCrawl', { projectId, url: `${shop.origin}/`, settings }, 'id');
    await owner.updatesOf(id);
    const { jobs } = await owner.read('project', projectId, 'jobs(first: 2) { nodes { id } }');
    for (const job of jobs.nodes) await owner.updatesOf(job.id);
    return owner.read('job', id, 'error crawl { addresses(list: FAILED) { nodes { url cause } } }');
  }
  await crawl();
  const ruleId = await teachJoinedRule(owner, projectId, shop);
  async function read() {
    const { records } = await owner.read('rule', ruleId, 'records(first: 200) { nodes { id values } }');
    const numberIn = (text) => Number(/\d+/.exec(text ?? '')?.[0]);
    return records.nodes.map(({ id, values: { name, price, stock, code } }) => {
      return { id, name, code, price: numberIn(price), stock: numberIn(stock) };
    });
  }
  let rows = await read();
  const marked = rows.find(({ name }) => name === shop.items[10].name);
  await owner.call('overrideValue', { recordId: marked.id, slot: 'price', texts: [`£${OVERRIDE}.00`] });

  const wrong = {
    falseRemovals: 0,
    blankedCells: 0,
    doubledRows: 0,
    movedOverrides: 0,
    lateChanges: 0,
    untoldLogins: 0,
    falseAlarms: 0,
  };
  const met = {
    faults: 0,
    scriptFailures: 0,
    redesigns: 0,
    repairs: 0,
    lostLogins: 0,
    soundCrawls: 0,
    secondCrawlsNeeded: 0,
  };
  // Whether there has been a redesign since the last sound crawl, and what was withdrawn before it.
  let [isRedesigned, due] = [false, new Set<string>()];
  // What was not yet true after the last sound crawl, and must be after the next.
  let awaited = new Set<string>();
  for (let round = 1; round <= crawls; round++) {
    const count = (kind: keyof typeof wrong, found: unknown[]) => {
      wrong[kind] += found.length;
      if (found.length > 0)
        onNote?.(`Seed ${seed}, crawl ${round}, ${kind}: ${JSON.stringify(found.slice(0, 2))}`);
    };
    const { look } = shop;
    shop.change(marked.name, rarity);
    met.faults += shop.faults.size;
    met.scriptFailures += Number(shop.faults.has('/offers'));
    met.redesigns += Number(shop.look !== look);
    isRedesigned ||= shop.look !== look;

    const { error, crawl: done } = await crawl();
    const { hasRefused, faults } = shop;
    const failed = done.addresses.nodes.map(({ url, cause }) => ({
      path: url.slice(shop.origin.length),
      cause,
    }));
    if (hasRefused) {
      met.lostLogins++;
      count('untoldLogins', error?.startsWith(LOST_LOGIN) ? [] : [error ?? failed]);
      shop.renewLogin();
    } else {
      count(
        'falseAlarms',
        failed.filter(({ path }) => shop.paths.includes(path) && !faults.has(path)),
      );
    }
    const { layoutChange } = await owner.read(
      'rule',
      ruleId,
      'layoutChange { symptoms repair { symptoms } }',
    );
    count('falseAlarms', layoutChange && !isRedesigned ? [layoutChange] : []);
    if (layoutChange?.repair?.symptoms.length === 0) {
      met.repairs++;
      await owner.call('acceptRepair', { ruleId });
      await owner.finish('runRule', { ruleId });
    }

    const before = rows;
    rows = await read();
    const shown = new Map(rows.map((row) => [row.name, row]));
    const standing = before.filter(({ name }) => !shop.withdrawn.has(name));
    count(
      'falseRemovals',
      standing.filter(({ name }) => !shown.has(name)),
    );
    const isBlank = (value) => !value && value !== 0;
    count(
      'blankedCells',
      standing.flatMap((was) =>
        Object.entries(shown.get(was.name) ?? {})
          .filter(([key, value]) => isBlank(value) && !isBlank(was[key]))
          .map(([key]) => [was.name, key, failed]),
      ),
    );
    count(
      'doubledRows',
      rows.filter((row) => shown.get(row.name) !== row),
    );
    count(
      'movedOverrides',
      rows.filter((row) => (row.price === OVERRIDE) !== (row.name === marked.name)),
    );
    if (faults.size > 0 || hasRefused) continue;

    met.soundCrawls++;
    const isTrue = ({ id, name, price, stock }, row = shown.get(name)) =>
      row?.price === (name === marked.name ? OVERRIDE : price) &&
      row.stock === stock &&
      row.code === `T-${id}`;
    const late = [...shop.all.filter((item) => !isTrue(item)), ...rows.filter(({ name }) => due.has(name))];
    met.secondCrawlsNeeded += Number(late.length > 0);
    count(
      'lateChanges',
      late.filter(({ name }) => awaited.has(name)).map(({ name }) => [name, shown.get(name), layoutChange]),
    );
    awaited = new Set(late.map(({ name }) => name));
    [isRedesigned, due] = [false, new Set(shop.withdrawn)];
  }
  shop.close();
  return { wrong, met };
}

/** A rule for the list, which follows each link for the item's stock and code. */
async function teachJoinedRule(owner: Client, projectId: string, shop: ChangingShop) {
  const { origin, items } = shop;
  async function teach(examples: object[], paths: string[]) {
    const file = learn(
      examples,
      paths.map((path) => ({ url: origin + path, html: shop.pageAt(path) })),
    );
    const { id } = await owner.ask(
      'mutation ($projectId: ID!, $file: JSON!) { importRule(projectId: $projectId, file: $file) { id } }',
      { projectId, file },
    );
    return (await owner.updatesOf(id)).at(-1).rules[0].id;
  }
  const some = items.slice(0, 3);
  const ruleId = await teach(
    some.map(({ id, name, price }) => ({
      _url: `${origin}/list?page=1`,
      name,
      link: `${origin}/item/${id}`,
      price: `£${price}.00`,
    })),
    shop.paths.slice(0, 2),
  );
  const detailRuleId = await teach(
    some.map(({ id, stock }) => ({
      _url: `${origin}/item/${id}`,
      stock: `${stock} in stock`,
      code: `T-${id}`,
    })),
    some.map(({ id }) => `/item/${id}`),
  );
  const link = (await slotsOf(owner, ruleId)).find(({ key }) => key === 'link');
  await owner.call('followLink', { ruleId, linkSlotId: link.id, detailRuleId });
  await owner.finish('runRule', { ruleId });
  return ruleId;
}
