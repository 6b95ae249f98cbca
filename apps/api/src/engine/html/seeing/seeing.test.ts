import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LimitError } from '../../InputError.ts';
import { readDocument, ROOT, sheetsNamedBy } from '../index.ts';

const url = 'https://shop.example/lamps/';
const textOf = (body, css = '') => readDocument(`<style>${css}</style>${body}`).text(ROOT);

describe('text that is left out', () => {
  it.each([
    ['the hidden attribute', '<b hidden>no</b>', ''],
    ['an inline style', '<b style="DISPLAY : none">no</b>', ''],
    ['a class of its parent', '<p class="full"><i>no</i></p>', '.full i{display:none}'],
    ['a rule for wide screens', '<b class="phone">no</b>', '@media (min-width:48em){.phone{display:none}}'],
    ['a nested rule in a layer', '<p class="a"><b>no</b></p>', '@layer x{.a{& b{display:none}}}'],
    ['an escaped class', '<b class="lg:hidden">no</b>', String.raw`.lg\:hidden{display:none}`],
    ['visibility', '<b class="v">no</b>', '.v{visibility:hidden}'],
    ['a clip for screen readers', '<b class="x">no</b>', '.x{position:absolute;clip:rect(0 0 0 0)}'],
    ['a place off the screen', '<b class="x">no</b>', '.x{position:absolute;left:-9999px}'],
    ['a closed dialog', '<dialog>no</dialog>', ''],
    ['fallback content', '<video>no</video><noscript>no</noscript>', ''],
  ])('is hidden by %s', (_, body, css) => {
    expect(textOf(`<p>yes</p>${body}`, css)).toBe('yes');
  });

  it.each([
    ['a later rule', '.a{display:none}.a{display:inline}'],
    ['a more specific rule', 'b.a{display:inline}.a{display:none}'],
    ['an important rule', '.a{display:inline!important}b.a{display:none}'],
    ['a query for phones or print', '@media (max-width:600px),print{.a{display:none}}'],
    ['a state that it is not in', '.a:hover,.a:focus{display:none}'],
  ])('is not hidden against %s', (_, css) => {
    expect(textOf('<b class="a">yes</b>', css)).toBe('yes');
  });

  it('can still be asked for', () => {
    const document = readDocument('<p>In stock<span hidden> since May</span>');
    expect([document.text(ROOT), document.inSight('all').text(ROOT)]).toEqual([
      'In stock',
      'In stock since May',
    ]);
  });
});

it.each([
  ['an accordion', '<button aria-expanded="false">Size?</button><div style="display:none">Tall</div>'],
  ['a tab', '<a href="#size">Size?</a><div id="size" hidden>Tall</div>'],
  ['details', '<details><summary>Size?</summary>Tall</details>'],
  ['a slide', '<p>Size?</p><div class="carousel-item" style="display:none">Tall</div>'],
])('keeps what a visitor can unfold: %s', (_, body) => {
  expect(textOf(body)).toBe('Size? Tall');
});

it.each([
  ['$229<sup>99</sup>', '', '$229.99'],
  ['<b>1.299</b><b class="c">95</b> €', '.c{position:relative;top:-4px}', '1.299,95 €'],
  ['$229.50<sup>1</sup>', '', '$229.50¹'],
  ['1,204<sup><a href="#n">12</a></sup>', '', '1,204 ¹²'],
  ['$56<sup class="reference"><a href="#n">12</a></sup>', '', '$56 ¹²'],
  ['<span>$</span><span>19</span><sup>99</sup><span>ea</span>', '', '$19.99ea'],
  ['19<sup>90</sup> TL', '', '19.90 TL'],
  ['<b class="price"><span>24</span><sup>99</sup></b>', '', '24.99'],
  ['<span>$24</span> <span class="price__fraction">99</span>', '', '$24.99'],
  ['<span>24</span><sup>99</sup>', '', '24⁹⁹'],
  ['<p>$1,200<sup>10</sup><p>$900<sup>3</sup>', '', '$1,200 ¹⁰ $900³'],
  ['<p class="a">$12<sup>10</sup><p class="b">$9<sup>3</sup>', '', '$12.10 $9³'],
  ['<b class="w">$19</b><b>95</b>', '.w::after{content:"."}', '$19.95'],
  ['<b class="w">Oak</b><b>Ash</b>', '.w::after{content:","}', 'Oak Ash'],
  ['<p class="price"><b>$19</b><i>95</i>', 'p{display:flex;gap:4px}i{font-size:60%}', '$19.95'],
  ['<p class="price"><b>$19</b><i>95</i>', 'p{display:flex;gap:4px}', '$19 95'],
  ['<p class="card"><b>$19</b><i>95</i>', 'p{display:flex;gap:4px}i{font-size:60%}', '$19 95'],
  ['<s>$40</s><b>$25</b>', '', '$40 $25'],
  ['<span>Oak</span><span class="m">Table</span>', '.m{margin-left:8px}', 'Oak Table'],
  ['<p class="f"><span>Oak</span><span>12</span>', '.f{display:flex;gap:1rem}', 'Oak 12'],
  ['<span>O</span>ak', '', 'Oak'],
])('joins and parts %s as it is seen', (body, css, text) => {
  expect(textOf(body, css)).toBe(text);
});

describe('linked sheets', () => {
  const html = '<link rel="stylesheet" href="../site.css?v=2"><p>yes<b class="gone">no</b>';

  it('apply with what they import', () => {
    const sheets = {
      'https://shop.example/site.css?v=2': '@import "css/more.css";',
      'https://shop.example/css/more.css': '@import "../site.css?v=2"; .gone{display:none}',
    };
    expect(readDocument({ url, html, sheets }).text(ROOT)).toBe('yes');
  });

  it('are named without reading the page', () => {
    const more = '<link rel=stylesheet media=print href=p.css><style>@import url(/i.css);p{top:0}</style>';
    expect(sheetsNamedBy(html + more, url)).toEqual([
      'https://shop.example/site.css?v=2',
      'https://shop.example/i.css',
    ]);
  });

  it('have the classes of the common frameworks stand in for them when they are missing', () => {
    const page = `${html}<b class="sr-only">no</b><b class="hidden md:inline">!</b>`;
    expect(readDocument({ url, html: page }).text(ROOT)).toBe('yesno!');
  });
});

it('ends, or refuses the page, however awkward its sheet is', () => {
  const step = fc.constantFrom(
    'div',
    '*',
    '.a',
    ':not(.b)',
    ':has(div div .b)',
    ':nth-last-child(2n)',
    ':is(div *)',
  );
  const selector = fc
    .array(fc.tuple(step, fc.constantFrom(' ', '>', '~', '+')), { minLength: 1, maxLength: 30 })
    .map((steps) => `.b ${steps.flat().join('')}div`);
  const noise = fc.constantFrom('', '{', '}', '"', '/*', '@media (((', 'url(', '&&&&{', '\\');
  const body = `<i class="b"></i>${'<div class="a"><div></div><div></div>'.repeat(45)}<p>kept`;
  const ends = (selectors, before) => {
    const css = selectors.map((own) => `${own}{display:none}`).join('') + before.join('').repeat(200);
    try {
      expect(textOf(body, css)).toBe('kept');
    } catch (error) {
      expect(error).toBeInstanceOf(LimitError);
    }
  };
  // Unbounded, one of these selectors would try more ways to match than any test has time for.
  fc.assert(fc.property(fc.array(selector, { maxLength: 20 }), fc.array(noise), ends), {
    seed: 1,
    numRuns: 40,
  });
});
