import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, it } from 'vitest';
import { decodeMarkup } from './decodeMarkup.ts';

const encode = (text, encoding) =>
  (/^windows|^koi/.test(encoding) ? createSinglebyteEncoder : createMultibyteEncoder)(encoding)(text);
const SCRIPT = `<script>${'let a = 1;\n'.repeat(2000)}</script>`;

it.each([
  ['windows-1252', 'Le café de la gare sert une crème brûlée à 4 €, et des œufs le matin.'],
  ['windows-1252', 'Café'],
  ['windows-1252', 'Größe: 40 cm, £12, niño, São Paulo, Smørrebrød'],
  ['windows-1250', 'Příliš mnoho lidí se ptá, kdy bude obchod otevřený a zda máme čerstvý chléb a mléko.'],
  ['windows-1251', 'Магазин открыт с девяти утра, и в нём всегда есть свежий хлеб и молоко.'],
  ['shift_jis', 'この店は朝九時に開きます。いつも新しいパンと牛乳があります。'],
  ['gbk', '这家商店早上九点开门，我们每天都有新鲜的面包和牛奶，欢迎大家来看一看。'],
  ['euc-kr', '이 가게는 아침 아홉 시에 문을 열고 언제나 신선한 빵과 우유가 있습니다.'],
])('reads a page in %s that has no label', (encoding, text) => {
  const html = `<html><head>${SCRIPT}</head><p>${text}</p>`;
  expect(decodeMarkup(encode(html, encoding))).toBe(html);
});

it('honours a label that comes late', () => {
  const html = `<head>${SCRIPT}<meta charset="koi8-r"></head><p>Да`;
  expect(decodeMarkup(encode(html, 'koi8-r'))).toBe(html);
});

it('writes the query of a link in the encoding of its page, and leaves its path and the text alone', () => {
  const html = '<a href="/é?q=café&amp;r=&eacute;#é">href="?q=é"</a>';
  expect(decodeMarkup(encode(html, 'windows-1252'), 'iso-8859-1')).toBe(
    '<a href="/é?q=caf%E9&amp;r=%E9#é">href="?q=é"</a>',
  );
  expect(decodeMarkup(encode('<a href=?q=日本>', 'shift_jis'), 'shift_jis')).toBe('<a href=?q=%93%FA%96{>');
});
