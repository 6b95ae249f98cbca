import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { readDocument, ROOT } from '../../html/index.ts';
import { markdownOf } from './markdownOf.ts';

const markdown = (html: string): string =>
  markdownOf(readDocument(html), [ROOT], 'https://pots.example/care/clay');

describe('markdownOf', () => {
  it.each([
    [
      '<h2>Firing <i>slowly</i></h2><p>One<br>two</p><hr>Three',
      '## Firing *slowly*\n\nOne\\\ntwo\n\n***\n\nThree',
    ],
    ['<ol start=3><li>Wedge<ul><li>twice</ul><li><p>Throw</ol>', '3. Wedge\n   - twice\n4. Throw'],
    ['<ul><li>Glazes</li><ul><li>Ash</ul></ul>', '- Glazes\n  - Ash'],
    ['<blockquote><p>Clay<p>remembers</blockquote>', '> Clay\n>\n> remembers'],
    ['Set <code><b>cone</b> = 6</code>.', 'Set `cone = 6`.'],
    [
      '<pre><code class="language-js">if (hot)\n  <b>wait</b>(`a` &lt; 2);</code></pre>',
      '```js\nif (hot)\n  wait(`a` < 2);\n```',
    ],
    ['a<b> hot </b><b>kiln</b> <s>$9</s>', 'a **hot kiln** ~~$9~~'],
    ['<b>注意：</b>窑很热', '注意：窑很热'],
    [
      '<a href="../kilns">Kilns</a> <img src="k.png" alt="A kiln">',
      '[Kilns](https://pots.example/kilns) ![A kiln](https://pots.example/care/k.png)',
    ],
    [
      '<a href="/mug"><h3>Mug</h3><p>Blue</p></a>',
      '### [Mug](https://pots.example/mug)\n\n[Blue](https://pots.example/mug)',
    ],
    [
      '<a href=" JavaScript:buy()">Buy</a> <a href="data:text/html,x">now</a><img src="javascript:x()">',
      'Buy now',
    ],
    ['<p>Dear {{ name }}, see <code>{a}</code>', 'Dear \\{\\{ name }}, see `{a}`'],
  ])('writes %s', (html, expected) => {
    expect(markdown(html)).toBe(expected);
  });

  it('keeps the cells of a table in their columns, past those that span', () => {
    const html = `<table><caption>Cones</caption><tr><th>Clay<th colspan=2>Heat
      <tr><td rowspan=2>Stone|ware<td>6<td><p>1222<p>°C<tr><td>10<td><code>a|b</code></table>`;
    expect(markdown(html).split('\n')).toEqual([
      'Cones',
      '',
      '| Clay | Heat | |',
      '| - | - | - |',
      '| Stone\\|ware | 6 | 1222 °C |',
      '| | 10 | `a\\|b` |',
    ]);
  });

  it('does not make headings of a first row that holds data', () => {
    expect(markdown('<table><tr><th>Height<td>9<tr><th>Width<td>7</table>')).toBe(
      '| | |\n| - | - |\n| Height | 9 |\n| Width | 7 |',
    );
  });

  it('writes a table that lays out the page as its paragraphs', () => {
    expect(markdown('<table><tr><td>Menu<td><h2>Clay</h2>Soft<tr><td>End</table>')).toBe(
      'Menu\n\n## Clay\n\nSoft\n\nEnd',
    );
  });

  it('keeps chosen items in their list', () => {
    const document = readDocument('<ol><li>Dig<li>Wedge<li>Throw</ol>');
    expect(markdownOf(document, document.elements('li').slice(1), 'https://pots.example')).toBe(
      '1. Wedge\n2. Throw',
    );
  });

  it('stops indenting at ten levels', () => {
    expect(markdown(`${'<blockquote>'.repeat(400)}Deep`)).toBe(`${'> '.repeat(10)}Deep`);
  });

  it('gives a reader of Markdown the very text of the page, whatever signs it has', () => {
    const reader = new MarkdownIt({ html: true });
    const signs = [...'\\`*_~[]{}()<>&|#!-+=.:1a窑  ', '&amp;', '<b>', '](x)', '1. ', '---'];
    const tags = [
      'b',
      'i',
      's',
      'span',
      'span',
      'code',
      'a href="/x"',
      'a href="/(_x|*?a&amp;lt;)#`"',
      'p',
      'h2',
      'li',
      'br',
    ];
    const text = fc
      .array(fc.constantFrom(...signs), { minLength: 1, maxLength: 4 })
      .map((chosen) => reader.utils.escapeHtml(chosen.join('')));
    const markup = (depth: number): fc.Arbitrary<string> => {
      if (depth === 0) return text;
      const inner = markup(depth - 1);
      const element = fc
        .tuple(fc.constantFrom(...tags), inner, inner)
        .map(([tag, first, second]) => `<${tag}>${first}${second}</${tag.split(' ')[0]}>`);
      return fc.oneof(text, element, element);
    };
    const signsOf = (html: string): string => readDocument(`<div>${html}`).text(ROOT).replaceAll(' ', '');
    const holds = (html: string): void => {
      expect(signsOf(reader.render(markdown(`<div>${html}`)))).toBe(signsOf(html));
    };
    fc.assert(fc.property(markup(4), holds), { seed: 1, numRuns: 150 });
  });
});
