import { load } from 'cheerio';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { collapseWhitespace, readDocument, ROOT } from './index.ts';

const PIECES = [
  ...['<span', '<SPAN', '</span', '<', '>', '/', ' ', '\n', '=', '"', "'", 'a', 'B', '1', '&amp;', '&lt'],
  ...['<!--', '-->', '<!x', '<?', '<script>', '</script', '</SCRIPT>'],
];

describe('scanMarkup', () => {
  it('finds the same text and attributes as a parser that follows the HTML standard', () => {
    const agrees = (pieces) => {
      const html = `<p>${pieces.join('')}>`;
      fc.pre(!/<!--[^]*<script|<script>[^]*<!--|<\/?(?:[aB]|span[^\s/>])/.test(html));
      const $ = load(html);
      const document = readDocument(html);
      $('script').remove();
      expect(document.text(ROOT)).toBe(collapseWhitespace($.text()));
      const attributes = (node) => Object.fromEntries(document.attributes(node).reverse());
      expect(document.elements('span').map(attributes)).toEqual(
        $('span')
          .toArray()
          .map(({ attribs }) => ({ ...attribs })),
      );
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 16, size: 'max' }), agrees), {
      seed: 1,
      numRuns: 2000,
    });
  });

  it('takes what looks like markup in a title or a text area for text', () => {
    expect(readDocument('<title>a <b> c</title><textarea><p>d</textarea>').text(ROOT)).toBe('a <b> c <p>d');
  });
});
