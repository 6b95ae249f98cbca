import { describe, expect, it } from 'vitest';
import { rewriteStyles } from './rewriteStyles.ts';

const rewrite = (css: string) =>
  rewriteStyles(css, 'https://shop.test/css/main.css', (url) => url.replace('https://', '/asset/'));

describe('rewriteStyles', () => {
  it.each([
    ['a{background:url(../a.png)}', 'a{background:url("/asset/shop.test/a.png")}'],
    ["a{background:URL( 'a.png' )}", 'a{background:URL( "/asset/shop.test/css/a.png" )}'],
    ['a{background:u\\72l(//cdn.test/a.png)}', 'a{background:url("/asset/cdn.test/a.png")}'],
    [
      '@import "b.css" print;a{content:"b.css"}',
      '@import "/asset/shop.test/css/b.css" print;a{content:"b.css"}',
    ],
    ['@import url(/b.css);', '@import url("/asset/shop.test/b.css");'],
    ['src:url("/f.svg#font") format("svg")', 'src:url("/asset/shop.test/f.svg#font") format("svg")'],
    ['b:image-set("/a" type("image/png") 1x)', 'b:image-set("/asset/shop.test/a" type("image/png") 1x)'],
    ['}a{b:"open\n;c:url(/a)', '}a{b:"open\n;c:url("/asset/shop.test/a")'],
  ])('sends the address in %j through assetUrl', (css, expected) => {
    expect(rewrite(css)).toBe(expected);
  });

  it.each([
    'a:hover{fill:url("#shade");background:url("data:image/png;base64,AAAA")}',
    '@namespace svg url("http://www.w3.org/2000/svg");',
    'a{*zoom:1;color:red;;}} b::after{content:"url(a.png)"}',
  ])('leaves %j as it is', (css) => {
    expect(rewrite(css)).toBe(css);
  });

  it('drops addresses that are not those of assets, or that it cannot see', () => {
    expect(rewrite('@import "data:text/css,a{}";a{b:url(file:///a)}')).toBe(
      '@import "data:,";a{b:url("data:,")}',
    );
    expect(rewrite('a{b:image-set(var(--a) 1x)}')).toBe('a{b:image-set(invalid(--a) 1x)}');
  });

  it('keeps selectors for links working on links with no href', () => {
    expect(rewrite('a:link,a[href$=".pdf"]{}')).toBe('a[data-href],a[data-href$=".pdf"]{}');
  });
});
