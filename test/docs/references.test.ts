import fs from 'node:fs';
import path from 'node:path';
import { buildSchema } from 'graphql';
import { expect, it } from 'vitest';
import * as library from '../../apps/api/dist/engine/index.js';
import * as fetching from '../../apps/api/dist/fetch.js';
import { runCommand } from '../support/startServer.ts';
import { PAGES, pageAt } from './manual.ts';

/** Each match of a pattern in the manual's backticks and shell blocks, with the page that has it. */
function mentions(pattern: RegExp) {
  const found = PAGES.flatMap(({ file, names, blocks }) =>
    [...names, ...blocks.filter(({ language }) => language === 'sh').map(({ code }) => code)].flatMap(
      (text) => [...text.matchAll(pattern)].map((match) => [file, ...match.slice(1)]),
    ),
  );
  expect(found).not.toEqual([]);
  return found;
}

it('links only to files and headings that exist', () => {
  const dead = PAGES.flatMap(({ file, links }) =>
    links
      .filter((link) => !/^https?:/.test(link))
      .filter((link) => {
        const [relative, anchor] = link.split('#');
        const target = relative ? path.posix.join(path.posix.dirname(file), relative) : file;
        return anchor ? !pageAt(target)?.anchors.includes(anchor) : !fs.existsSync(target);
      })
      .map((link) => `${file}: ${link}`),
  );
  expect(dead).toEqual([]);
});

it('lists every page in the README', () => {
  const [readme, ...others] = PAGES;
  expect(others.map(({ file }) => file).filter((file) => !readme.links.includes(file))).toEqual([]);
});

it('names only files and npm scripts that exist', () => {
  const paths = mentions(/(?:^|\s)((?:apps|bench|sample|scripts|test|engine|sources)\/[\w./-]*)/g);
  const exists = (name: string) => ['.', 'apps/api/src'].some((top) => fs.existsSync(path.join(top, name)));
  expect(paths.filter(([, name]) => !exists(name))).toEqual([]);

  const { scripts } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  expect(mentions(/npm run (\w+)/g).filter(([, name]) => !scripts[name])).toEqual([]);
});

it('names only fields that the schema has', () => {
  const types = buildSchema(fs.readFileSync('schema.graphql', 'utf8')).getTypeMap();
  const fields = mentions(/^([A-Z][a-z]\w+)\.(\w+)$/g).filter(([, type]) => type in types);
  expect(fields.filter(([, type, field]) => !types[type].getFields()[field])).toEqual([]);
});

it('gives commands only the options that they have', async () => {
  const uses = mentions(/(?:^|\s)siteloom ([a-z][a-z-]+)([^#|\n]*)/g);
  for (const command of new Set(uses.map(([, name]) => name))) {
    const help = await runCommand(['help', command]);
    const unknown = uses
      .filter(([, name]) => name === command)
      .flatMap(([file, , rest]) => (rest.match(/--[a-z-]+/g) ?? []).map((option) => [file, command, option]))
      .filter(([, , option]) => !help.includes(` ${option} `));
    expect(unknown).toEqual([]);
  }
});

it('describes all that the library exports', () => {
  const described = pageAt('docs/library.md')!.names.map((name) => name.split('(')[0]);
  expect(Object.keys({ ...library, ...fetching }).filter((name) => !described.includes(name))).toEqual([]);
});

it.each(['tutorial', 'recipes', 'webhooks'])('has in bold, in the %s, only labels of the web app', (name) => {
  const files = fs.readdirSync('apps/web/src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const app = files.map((file) => fs.readFileSync(`apps/web/src/${file}`, 'utf8')).join();
  const text = fs.readFileSync(`docs/${name}.md`, 'utf8').replace(/```.*?```/gs, '');
  const labels = [...text.matchAll(/\*\*([^*]+)\*\*/g)].map(([, label]) => label.replace(/\s+/g, ' '));
  expect(labels).not.toEqual([]);
  expect(labels.filter((label) => !app.includes(label))).toEqual([]);
});
