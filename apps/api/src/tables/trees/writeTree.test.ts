import { parse } from 'csv/sync';
import { parseDocument } from 'htmlparser2';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { writeTree } from './writeTree.ts';

const SITE = 'https://tea.test/';
const topic = (path, parent, title, rest = {}) => ({
  url: SITE + path,
  parent: parent === null ? null : SITE + parent,
  title,
  confidence: parent === null ? null : 0.5,
  ...rest,
});
const TOPICS = [
  topic('green/sencha', 'green', 'Sencha'),
  topic('', null, 'Tea'),
  topic('green', '', 'Green'),
  topic('about', '', null),
  topic('green?ref=1', '', 'Green', { copyOf: `${SITE}green` }),
];

async function written(format, topics) {
  const out = new PassThrough();
  return (await Promise.all([text(out), writeTree(format, topics, out)]))[0];
}

const elementsIn = (node, name) => node.children.filter((child) => child.name === name);
const rootOf = (xml, name) => elementsIn(parseDocument(xml, { xmlMode: true }), name)[0];

describe('writeTree', () => {
  it('indents an outline, and leaves copies out of it', async () => {
    expect((await written('txt', TOPICS)).replaceAll(SITE, '/')).toBe(
      'Tea </>\n  Green </green>\n    Sencha </green/sencha>\n  </about>\n',
    );
  });

  it('keeps the order given in JSON, with a row for each page', async () => {
    expect(JSON.parse(await written('json', TOPICS))).toEqual(
      TOPICS.map((row) => ({ ...row, copyOf: undefined })),
    );
  });

  it('gives CSV a column for each level', async () => {
    const rows = parse(await written('csv', TOPICS.slice(0, 4)));
    expect(rows.map((row) => row.slice(4))).toEqual([
      ['level 1', 'level 2', 'level 3'],
      ['Tea', '', ''],
      ['Tea', 'Green', ''],
      ['Tea', 'Green', 'Sencha'],
      ['Tea', `${SITE}about`, ''],
    ]);
  });

  it('nests OPML as the tree is nested', async () => {
    const shape = (node) => elementsIn(node, 'outline').map((child) => [child.attribs.text, ...shape(child)]);
    const [body] = elementsIn(rootOf(await written('opml', TOPICS), 'opml'), 'body');
    expect(shape(body)).toEqual([['Tea', ['Green', ['Sencha']], [`${SITE}about`]]]);
  });

  it('joins each DOT node to its parent', async () => {
    expect((await written('dot', TOPICS)).match(/\d -> \d/g)).toEqual(['1 -> 2', '2 -> 3', '1 -> 4']);
  });

  it('keeps a site’s text as text', async () => {
    const title = '=1+1 </text><script>"\\N&lt;\u001b[2J\nend';
    const shown = '=1+1 </text><script>"\\N&lt;\uFFFD[2J end';
    const topics = [topic('', null, title), { ...topic('', '', 'Run'), url: 'javascript:run()' }];
    const svg = rootOf(await written('svg', topics), 'svg');
    expect(elementsIn(svg, 'a').map((link) => link.children[0].children[0].data)).toEqual([shown]);
    expect(
      elementsIn(rootOf(await written('opml', topics), 'opml'), 'body')[0].children[1].attribs.text,
    ).toBe(shown);
    expect(await written('dot', topics)).toContain(
      'label="=1+1 </text><script>\\"\\\\N&amp;lt;\uFFFD[2J end"',
    );
    expect(await written('txt', topics)).toBe(`${shown} <${SITE}>\n  Run <javascript:run()>\n`);
    expect(parse(await written('csv', topics))[1][4]).toMatch(/^'=1\+1/);
  });

  it.each(['csv', 'txt', 'opml', 'dot', 'svg'])(
    'writes a long chain as %s, in linear space',
    async (format) => {
      // Deeper than the call stack, but for the format that has a cell for each of 50 levels.
      const length = format === 'csv' ? 1000 : 12_000;
      const chain = Array.from({ length }, (_, index) =>
        topic(`${index}`, index ? `${index - 1}` : null, `p${index}`),
      );
      const output = await written(format, chain);
      expect(output).toContain(`p${length - 1}`);
      expect(output.length / chain.length).toBeLessThan(400);
    },
  );
});
