import { describe, expect, it } from 'vitest';
import { encodeText } from './encodeText.ts';
import { tokenClass } from './tokenClass.ts';

describe('encodeText', () => {
  it.each([
    ['paragraph', 'a b\r\nc\td', ['a b', 'c', 'd']],
    ['sentence', 'Is it 2.5? Yes! See a.b. 好。对', ['Is it 2.5', 'Yes', 'See a.b', '好', '对']],
    ['phrase', 'By: Ann; Oslo, 1,200 (new)，完', ['By', 'Ann', 'Oslo', '1,200', 'new', '完']],
    ['phrase', 'Filed, May 3, 2024, 10:30 am', ['Filed', 'May 3, 2024, 10:30 am']],
    ['phrase', '‘It’s here, now’, „Hallo, Welt“', ['It’s here, now', 'Hallo, Welt']],
    ['phrase', 'Monitor 24", black, stand 5", 199', ['Monitor 24"', 'black', 'stand 5"', '199']],
    ['word', 'a b-c 東京の地図', ['a', 'b-c', '東京', 'の', '地図']],
    ['symbol', 'ann@mail.example/$4', ['ann', 'mail', 'example', '4']],
  ])('splits by %s: %j', (encoding, text, expected) => {
    expect(encodeText(text, encoding).flatMap((token) => (token.isDelimiter ? [] : token.text))).toEqual(
      expected,
    );
  });

  it('leaves the delimiters inside quotation marks alone', () => {
    const texts = (text, encoding) => encodeText(text, encoding).map((token) => token.text);
    expect(texts('"Fog, Salt", Oslo', 'phrase')).toEqual(['"', 'Fog, Salt', '"', ',', 'Oslo']);
    expect(texts('「好。对」と。次', 'sentence')).toEqual(['「好。对」と', '。', '次']);
  });
});

describe('tokenClass', () => {
  it.each([
    ['number', ['12', '-1,200.5', '1 200']],
    ['money', ['$12.50', '21,50 €', 'CHF 9']],
    ['date', ['2024-05-03', '3/5/24', 'May 3, 2024', '3. März 2024 10:30', '2024年5月3日']],
    ['url', ['https://shop.example/a']],
    ['email', ['ann@mail.example']],
    ['text', ['Oslo', '12 Maps 2024', 'Decided 3, 2024']],
  ])('knows a %s', (kind, texts) => {
    expect(texts.map(tokenClass)).toEqual(texts.map(() => kind));
  });
});
