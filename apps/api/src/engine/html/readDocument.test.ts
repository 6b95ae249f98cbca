import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { linksOf, MAX_PAGE_CHARACTERS, readDocument, ROOT, titleOf } from './index.ts';

function outline(html) {
  const document = readDocument(html);
  const inside = (node) => document.children(node).map(draw).join(' ');
  const draw = (node) =>
    document.isText(node) ? document.text(node) : `${document.name(node)}(${inside(node)})`;
  return inside(ROOT);
}

describe('readDocument', () => {
  it.each([
    ['list items', '<ul><li>a<li>b<ul><li>c</ul><li>d</ul>', 'ul(li(a) li(b ul(li(c))) li(d))'],
    ['paragraphs', '<P>a<p><b>b<div>c</div>', 'p(a) p(b(b)) div(c)'],
    ['terms', '<dl><dt>a<dd>b<dt>c</dl>', 'dl(dt(a) dd(b) dt(c))'],
    ['cells and rows', '<table><td>a<td>b<tr><td>c</table>d', 'table(tbody(tr(td(a) td(b)) tr(td(c)))) d'],
    ['links', '<a href=x>a<a href=y>b', 'a(a) a(b)'],
    ['the head', '<head><title>t</title><p>a', 'head(title(t)) p(a)'],
    ['an inline tag around a block', '<b><p>a</b></p>c', 'b(p(a)) c'],
  ])('closes %s where a browser does', (_, html, expected) => {
    expect(outline(html)).toBe(expected);
  });

  it('lets no stray end tag inside a cell close what is outside the table', () => {
    expect(outline('<div><table><tr><td>a</div><td>b</table></div>')).toBe(
      'div(table(tbody(tr(td(a) td(b)))))',
    );
  });

  it('parts words at blocks, but neither glues nor splits them at inline tags', () => {
    const html = '<p>un<b>like</b>ly <i>a</i> <i>b</i>&nbsp;c<br>d</p><p>e<script>f()</script></p>';
    expect(readDocument(html).text(ROOT)).toBe('unlikely a b c d e');
  });

  it('keeps the source range and the attributes of an element', () => {
    const document = readDocument('x <A HREF="?a=1&amp;b" hidden>y</a > z');
    const [link] = document.elements('a');
    expect([document.start(link), document.contentStart(link), document.end(link)]).toEqual([2, 30, 36]);
    expect(document.attribute(link, 'href')).toBe('?a=1&b');
    expect(document.attribute(link, 'hidden')).toBe('');
    expect(document.attribute(link, 'id')).toBeUndefined();
  });

  it('reads XML with its own case, empty elements and CDATA', () => {
    const xml = '<?xml version="1.0"?><Feed><link>a</link><gap/><p><![CDATA[b &amp; <c>]]></p></Feed>';
    expect(outline(xml)).toBe('Feed(link(a) gap() p(b &amp; <c>))');
  });

  it('knows XML with no declaration by its root', () => {
    expect(outline('<items><p>a<link>b</link></p></items>')).toBe('items(p(a link(b)))');
    expect(readDocument('<ul><item>a</item></ul>').isXml).toBe(false);
  });

  it('keeps the text of a page nested 100,000 deep', () => {
    expect(readDocument(`${'<div>'.repeat(100_000)}deep`).text(ROOT)).toBe('deep');
  });

  it('refuses a page past the limit', () => {
    expect(() => readDocument(' '.repeat(MAX_PAGE_CHARACTERS + 1))).toThrow(
      'The page has 50,000,001 characters, and the limit is 50,000,000. Split it into parts.',
    );
  });

  it('nests every node within its parent, whatever the markup', () => {
    const tags = ['p', 'b', 'a', 'li', 'table', 'tr', 'td', 'div', 'br', 'body', 'svg', 'script'];
    const piece = fc.constantFrom(...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`]), 'x', ' ', '<a b="');
    const nests = (pieces) => {
      const document = readDocument(pieces.join(''));
      for (let node = 1; node < document.size; node++) {
        expect(document.start(node)).toBeGreaterThanOrEqual(document.contentStart(document.parent(node)));
        expect(document.end(node)).toBeLessThanOrEqual(document.contentEnd(document.parent(node)));
      }
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 40 }), nests), { seed: 1 });
  });
});

describe('linksOf', () => {
  it('resolves links against the base, without fragments, and leaves out what is not a page', () => {
    const html = '<base href="/shop/"><a href="a.html#top">a</a><a href="mailto:x@y.example">b</a><a>c</a>';
    const links = linksOf(readDocument(html), 'https://site.example/x/y');
    expect(links.map(({ url }) => url)).toEqual(['https://site.example/shop/a.html']);
  });
});

describe('titleOf', () => {
  it('takes the title, then the first heading, and never the title of an icon', () => {
    expect(titleOf(readDocument('<title> A &amp;\n B </title><h1>C</h1>'))).toBe('A & B');
    expect(titleOf(readDocument('<svg><title>Icon</title></svg><h1>C</h1>'))).toBe('C');
    expect(titleOf(readDocument('<p>x'))).toBeNull();
  });
});

it('parts links that only a style sheet sets apart, except in code', () => {
  const texts = ['<a>Sea</a><a>Maps</a>', '<a>Sea</a>side', '<code><a>[</a><a>Span</a></code>'];
  expect(texts.map((html) => readDocument(`<p>${html}`).text(ROOT))).toEqual([
    'Sea Maps',
    'Seaside',
    '[Span',
  ]);
});

it('splits a start tag into the attributes that htmlparser2 finds', () => {
  const pieces = `a B data-x = =" =' " ' / > é &amp; x="y" x='y' z=1 z=/`.split(' ');
  const inside = fc.string({ unit: fc.constantFrom(' ', '\n', ...pieces), maxLength: 14, size: 'max' });
  const agrees = (written) => {
    const html = `<p ${written}>`;
    const expected = [];
    const tags = [];
    const parser = new Parser({
      onattribute: (...pair) => expected.push(pair.slice(0, 2)),
      onopentag: (name) => tags.push(name),
    });
    parser.end(html);
    fc.pre(tags.length > 0);
    expect(readDocument(html).attributes(ROOT + 1)).toEqual(expected);
  };
  fc.assert(fc.property(inside, agrees), { seed: 1, numRuns: 1000 });
});
