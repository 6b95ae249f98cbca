// Gathers sites to score and fit the tree on, each labelled by its own breadcrumbs and "up" links.
// Usage: node bench/hierarchy/gather.mjs OUT [FOLDER OF A SAVED SITE]...
// With no folder, it downloads the manuals below from Debian, and installs nothing.

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { summarizePage } from '../../apps/api/dist/engine/hierarchy/index.js';
import { readSite } from '../../apps/api/dist/engine/hierarchy/site/readSite.js';
import { readMarkup } from '../../apps/api/dist/engine/html/index.js';

/** Made by Sphinx, DocBook and gtk-doc. */
const PACKAGES =
  `python-django-doc python-flask-doc python-pytest-doc sphinx-doc libglib2.0-doc libcairo2-doc valgrind
  aptitude-doc-en installation-guide-amd64 gimp-help-en`.split(/\s+/);

/** With fewer labelled pages, a site says little. */
const MIN_LABELLED = 20;
const TELLS_PARENT = /crumb|nav-?path|rootline|\bnav-item\b/i;
const MAX_STEPS = 12;

const [out, ...folders] = process.argv.slice(2);
if (!out) throw new Error('Give the folder to write to.');
fs.mkdirSync(out, { recursive: true });
for (const folder of folders) write(path.basename(path.resolve(folder)), folder);
for (const name of folders.length > 0 ? [] : PACKAGES) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'siteloom-gather-'));
  try {
    execFileSync('apt-get', ['download', '-qq', name], { cwd: scratch, stdio: 'pipe' });
    execFileSync('dpkg', ['-x', fs.readdirSync(scratch)[0], 'files'], { cwd: scratch });
    write(name, largestManualIn(path.join(scratch, 'files')));
  } catch (error) {
    console.log(`${name}: left out. ${error.message.split('\n')[0]}`);
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

function pagesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true });
  return files.filter((file) => file.endsWith('.html') && fs.lstatSync(path.join(folder, file)).isFile());
}

function largestManualIn(root) {
  const homes = pagesIn(root).filter((file) => path.basename(file) === 'index.html');
  const sized = homes.map((home) => path.join(root, home, '..')).map((own) => [own, pagesIn(own).length]);
  if (sized.length === 0) throw new Error('It has no index.html.');
  return sized.sort((a, b) => b[1] - a[1])[0][0];
}

function write(name, folder) {
  const files = pagesIn(folder).sort((a, b) => (b === 'index.html') - (a === 'index.html'));
  const pages = files.map((file) => ({
    url: new URL(file, `https://${name}.example/`).href,
    html: fs.readFileSync(path.join(folder, file), 'utf8'),
  }));
  const summaries = pages.map(summarizePage);
  const { find, firstPage } = readSite(summaries, undefined, []);
  const lines = pages.map((page, index) => {
    const { trail, up } = summaries[index];
    const named = [up, ...trail].map(find).findLast((step) => step >= 0 && firstPage[step] !== index);
    return { ...page, parent: index > 0 && named >= 0 ? pages[named].url : null, cuts: cutsIn(page.html) };
  });
  const labelled = lines.filter(({ parent }) => parent).length;
  console.log(
    `${name}: ${labelled} of ${lines.length} pages are labelled${labelled < MIN_LABELLED ? ', so it is left out' : ''}.`,
  );
  if (labelled < MIN_LABELLED) return;
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  fs.writeFileSync(path.join(out, `${name}.jsonl.gz`), gzipSync(text));
}

/** The ranges of a page's source that give its parent away. */
function cutsIn(html) {
  const document = readMarkup(html);
  const cuts = [];
  for (let node = 1; node < document.size; node++) {
    if (document.isText(node)) continue;
    const own = (...names) => names.map((name) => document.attribute(node, name) ?? '').join(' ');
    const isTrail =
      TELLS_PARENT.test(own('class', 'id', 'aria-label', 'itemtype')) &&
      document.elements('a', node).length <= MAX_STEPS;
    const isDeclared =
      document.name(node) === 'script' && document.rawContent(node).includes('BreadcrumbList');
    if (!isTrail && !isDeclared && !/\bup\b/i.test(own('rel')) && !/^u$/i.test(own('accesskey'))) continue;
    cuts.push([document.start(node), document.end(node)]);
    node = document.after(node) - 1;
  }
  return cuts;
}
