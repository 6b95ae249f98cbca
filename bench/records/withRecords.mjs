// A made-up catalogue of any size, uploaded to a new server and extracted by a typed rule.

import { learn } from '../../apps/api/dist/engine/index.js';
import { importRule } from '../../test/support/catalogue.ts';
import { createProject, slotsOf } from '../../test/support/team.ts';
import { secondsOf } from '../support/figures.mjs';
import { times } from '../support/times.mjs';
import { uploadLines } from '../support/uploadLines.mjs';

const ORIGIN = 'https://shop.example';
const ON_A_PAGE = 200;
const SHELVES = 20;
const UPLOAD_BYTES = 40e6;
const WORDS = 'amber field guide harbour lantern map north orchard river salt stone tide winter'.split(' ');
const TYPES = { link: 'URL', price: 'MONEY', added: 'DATE', stock: 'NUMBER' };

/** Spreads a product's values evenly, and apart from each other and from its place. */
function scatter(id, salt, range) {
  const mixed = Math.imul(id ^ (salt * 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) % range;
}

function product(id) {
  return {
    title: `${times(3, (word) => WORDS[scatter(id, word + 1, WORDS.length)]).join(' ')} ${id}`,
    link: `${ORIGIN}/p/${id}`,
    maker: `Maker ${scatter(id, 4, 500)}`,
    price: `£${((100 + scatter(id, 5, 19_900)) / 100).toFixed(2)}`,
    added: new Date(Date.UTC(2015, 0, scatter(id, 6, 3650))).toISOString().slice(0, 10),
    stock: `${1000 + scatter(id, 7, 1000)}`,
  };
}

const pageAt = (path, title, body) => ({
  url: ORIGIN + path,
  html: `<html lang="en-GB"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`,
});

const pathOf = (list) => `/shelf-${list % SHELVES}/list-${list}`;

function listPage(list) {
  const entry = ({ title, link, maker, price, added, stock }) =>
    `<li><a href="${link.slice(ORIGIN.length)}">${title}</a><i>${maker}</i><b>${price}</b><time>${added}</time><u>${stock}</u></li>`;
  const entries = times(ON_A_PAGE, (place) => entry(product(list * ON_A_PAGE + place)));
  return pageAt(pathOf(list), `List ${list}`, `<ul class="products">${entries.join('')}</ul>`);
}

function* catalogue(lists) {
  const links = (paths) => `<nav>${paths.map((path) => `<a href="${path}">${path}</a>`).join(' ')}</nav>`;
  yield pageAt('/', 'Shop', links(times(SHELVES, (shelf) => `/shelf-${shelf}/`)));
  for (let shelf = 0; shelf < SHELVES; shelf++) {
    const own = times(lists, (list) => list).filter((list) => list % SHELVES === shelf);
    yield pageAt(`/shelf-${shelf}/`, `Shelf ${shelf}`, links(own.map(pathOf)));
  }
  for (let list = 0; list < lists; list++) yield listPage(list);
}

/** A new project with these pages, and no job left running in it. */
export async function projectOf(owner, pages) {
  const projectId = await createProject(owner);
  let [lines, bytes] = [[], 0];
  const upload = async () => {
    await uploadLines(owner, projectId, lines.join('\n'));
    const { jobs } = await owner.read('project', projectId, 'jobs { nodes { id } }');
    for (const job of jobs.nodes) await owner.call('cancelJob', { jobId: job.id }, 'id');
    [lines, bytes] = [[], 0];
  };
  for (const page of pages) {
    lines.push(JSON.stringify(page));
    bytes += lines.at(-1).length;
    if (bytes > UPLOAD_BYTES) await upload();
  }
  if (lines.length > 0) await upload();
  return projectId;
}

/** A project whose rule "Products" has this many records. */
export async function withRecords(owner, count) {
  const projectId = await projectOf(owner, catalogue(count / ON_A_PAGE));
  const examples = times(2, (id) => ({ _url: ORIGIN + pathOf(0), ...product(id) }));
  const ruleId = await importRule(owner, projectId, {
    ...learn(examples, times(2, listPage)),
    name: 'Products',
  });
  for (const { id, key } of await slotsOf(owner, ruleId)) {
    if (TYPES[key]) await owner.call('typeSlot', { slotId: id, type: Symbol(TYPES[key]) });
  }
  const seconds = await secondsOf(() => owner.finish('runRule', { ruleId }));
  const { run } = await owner.read('rule', ruleId, 'run { recordCount }');
  if (run.recordCount !== count) throw new Error(`The rule found ${run.recordCount} of ${count} records.`);
  console.log(`run of ${count} records: ${seconds.toFixed(1)} s`);
  return { projectId, ruleId };
}
