import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderView } from './renderView.ts';

const render = (html: string) =>
  renderView({ url: 'https://shop.test/books/', html }, (url) => url.replace('https://', '/asset/'));

/** The view as a browser that runs no script parses it. */
const show = (html: string) => load(render(html), { scriptingEnabled: false });

function sourceOf(html: string, selector: string) {
  const [start, end] = show(html)(selector).attr('data-source')!.split('-').map(Number);
  return html.slice(start, end);
}

describe('renderView', () => {
  it('marks each element with its range in the source, whatever the page claims', () => {
    const html = '<!-- 😀 --><ul><li data-source="0-1" DATA-SOURCE=2-3>Tea &amp; cake<li><b>Jam</b></ul>';
    expect(sourceOf(html, 'li')).toBe('<li data-source="0-1" DATA-SOURCE=2-3>Tea &amp; cake');
    expect(sourceOf(html, 'b')).toBe('<b>Jam</b>');
  });

  it('keeps text, and the whitespace between elements', () => {
    const $ = show(
      '<pre><b>a</b>\n  <!-- b --><i>1 < 2 &lt;c&gt;</i></pre><svg><text>label</text></svg><xmp>&lt;<b></xmp>',
    );
    expect($('body').text()).toBe('a\n  1 < 2 <c>label&lt;<b>');
  });

  it('keeps what the page looks like', () => {
    const $ =
      show(`<html lang=fr><link rel="Stylesheet" href="a.css" media=print><style>p>b{color:red}</style>
      <body bgcolor=ivory><table width=600><td nowrap background="b.gif" class="x y" style="top:0" hidden>
      <shop-card data-state=open><svg viewBox="0 0 9 9"><path d="M0 0" fill="url(#g)"/><use xlink:href="#i"/></svg>`);
    expect($('link').attr()).toMatchObject({ href: '/asset/shop.test/books/a.css', media: 'not all' });
    expect($('style').last().text()).toBe('p>b{color:red}');
    expect($('td').attr()).toMatchObject({ background: '/asset/shop.test/books/b.gif', style: 'top:0' });
    expect(
      $('[lang=fr] [bgcolor=ivory] [width=600] td.x.y[nowrap][hidden] shop-card[data-state=open]'),
    ).toHaveLength(1);
    expect($('svg').attr('viewBox')).toBe('0 0 9 9');
    expect([$('path').attr('fill'), $('use').attr('href')]).toEqual(['url("#g")', '#i']);
  });

  it('keeps the doctype, or its absence, and so the rendering mode', () => {
    const old = '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">';
    expect(render(`<!-- saved -->\n${old}<p>a`).slice(0, old.length)).toBe(old);
    expect(render('<p>a<!doctype html>')).not.toMatch(/doctype/i);
  });

  it('resolves images against the base, with srcset and lazy loading', () => {
    const $ = show(`<base href="//cdn.test/"><img id=set srcset="d.png 2x,a,b.png 1x,c.png">
      <img id=lazy src="blank.gif" data-src="e.png"><noscript><img src="e.png"></noscript>
      <img id=own src="data:image/gif;base64,AAAA">`);
    expect($('#set').attr('srcset')).toBe('/asset/cdn.test/a,b.png 1x');
    expect($('#lazy').attr('src')).toBe('/asset/cdn.test/e.png');
    expect($('#own').attr('src')).toBe('data:image/gif;base64,AAAA');
    expect([$('img').length, $('base').length]).toEqual([3, 0]);
  });

  it('lets a saved page load the files beside it, and no page from the web', () => {
    const html = '<base href="file:///site/"><img src="a.png"><img src="file:///site/b.png">';
    const loads = (url: string) => {
      const asked: string[] = [];
      renderView({ url, html }, (asset) => `/asset/${asked.push(asset)}`);
      return asked;
    };
    expect(loads('file:///index.html')).toEqual(['file:///site/a.png', 'file:///site/b.png']);
    expect(loads('https://shop.test/')).toEqual(['https://shop.test/a.png']);
  });

  it('shows links and forms, which lead nowhere', () => {
    const $ = show(
      '<a href="/a" ping="/p">a</a><form action="/f"><input value=1><button formaction="/g">Go</button>',
    );
    expect($('a[data-href="/a"], form[method=dialog], input[inert][value=1], button')).toHaveLength(4);
    expect($('[href], [ping], [action], [formaction]')).toHaveLength(0);
  });

  it('shows a password field as an empty one that no browser fills in', () => {
    const { type, value } = show('<input type=PASSWORD value=secret>')('input').attr();
    expect([type, value]).toEqual(['text', undefined]);
  });

  it('lets no mix of active markup run, navigate or load from the site', () => {
    const pieces = fc.constantFrom(
      ...[
        'svg',
        'math',
        'style',
        'textarea',
        'title',
        'noscript',
        'select',
        'table',
        'xmp',
        'p',
        'mtext',
      ].flatMap((name) => [`<${name}>`, `</${name}>`]),
      ...[
        '<!--',
        '-->',
        '"',
        '<![CDATA[',
        ']]>',
        '<script>run()</script>',
        '<body onload=run() data-source=x>',
      ],
      '<img src=//far.test/a onerror=run()>',
      '&lt;/textarea&gt;&lt;/title&gt;&lt;img src=//far.test/a&gt;',
      '<b title="</style></textarea><img src=//far.test/a>" style="b:url(//far.test/a)">',
      '<a href="javascript:run()"><image href=//far.test/a><iframe src=//far.test/a></iframe>',
      '<meta http-equiv=refresh content="0;url=//far.test/a"><link rel=prefetch href=//far.test/a>',
      '<object data=//far.test/a><set attributeName=href to=//far.test/a>',
    );
    const property = fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const $ = show(`<div>${parts.join('')}`);
      expect(
        $('script, iframe, object, meta, set, link, a[href], [onload], [onerror], [data-source=x]'),
      ).toHaveLength(0);
      expect($('[src^="//"], [href^="//"], [style*="//far"], img:not([data-source])')).toHaveLength(0);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('shows XML as an outline with the same offsets', () => {
    const xml = '<?xml version="1.0"?><feed><script id="1"><![CDATA[<b>Tea</b>]]></script></feed>';
    expect(sourceOf(xml, 'div div')).toBe('<script id="1"><![CDATA[<b>Tea</b>]]></script>');
    expect(show(xml)('div div').attr('data-label')).toBe('script id="1"');
    expect(show(xml)('body').text()).toBe('<b>Tea</b>');
  });
});
