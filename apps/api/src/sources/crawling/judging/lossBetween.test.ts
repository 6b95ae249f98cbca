import { expect, it } from 'vitest';
import { readDocument } from '../../../engine/html/index.ts';
import { LOSS, lossBetween } from './lossBetween.ts';

const framed = (title: string, body: string) =>
  `<title>${title}</title><nav><a href="/">Home</a><a href="/shop">Shop</a></nav><h1>${title}</h1>${body}<footer>Timber Ltd</footer></html>`;
const card = (n: number) => `<li><a href="/${n}">Plank ${n}</a><b>£${n}</b></li>`;
const list = (from: number, count: number, draw = card) =>
  framed('Planks', `<ul>${Array.from({ length: count }, (_, index) => draw(from + index)).join('')}</ul>`);
const lossOf = (before: string, now: string, circumstances = {}) =>
  lossBetween(readDocument(before), readDocument(now), circumstances);

it.each([
  ['other records', list(100, 10)],
  ['far fewer records', list(0, 1)],
  [
    'a redesign with new prices',
    list(0, 10, (n) => `<div class="tile"><h3>Plank ${n}</h3><i>€${n}</i></div>`),
  ],
  ['the loss of one field', list(0, 10, (n) => `<li><a href="/${n}">Plank ${n}</a></li>`)],
])('takes %s for a true change', (_, now) => {
  expect(lossOf(list(0, 10), now)).toBeUndefined();
});

it.each([
  ['<title>Fehler</title><h1>Keine Verbindung</h1>', LOSS.foreign],
  ['', LOSS.foreign],
  [framed('メンテナンス', '<p>しばらくお待ちください</p>'), LOSS.notice],
  [framed('Planks', '<p>Rien ici.</p>'), LOSS.emptied],
  [list(0, 10).slice(0, 250), LOSS.cut],
])('doubts %j', (now, loss) => {
  expect(lossOf(list(0, 10), now)).toBe(loss);
});

it('takes a redesign that joins texts, and drops labels for screen readers, for a true change', () => {
  const parted = (n) =>
    `<li><a href="/${n}"><h2>Plank ${n}</h2><s>Regular price</s><i>£</i><b>${n}.50</b><s>Each</s></a></li>`;
  const joined = (n) => `<div><a href="/${n}">Plank ${n}</a><em>£${n}.50</em></div>`;
  expect(lossOf(list(0, 10, parted), list(0, 10, joined))).toBeUndefined();
  expect(lossOf(list(0, 10, joined), list(0, 10, parted))).toBeUndefined();
});

it('doubts an emptied page whose menus are long, and not marked as menus', () => {
  const menu = Array.from({ length: 50 }, (_, n) => `<a href="/shelf/${n}">Shelf ${n}</a>`).join('');
  const page = (body) => `<div>${menu}</div><main><h1>Ash</h1>${body}</main>`;
  expect(lossOf(page('<dl><dt>Length<dd>2 m<dt>Price<dd>£5.50</dl>'), page(''))).toBe(LOSS.emptied);
});

it('doubts a shorter list only if its scripts failed', () => {
  expect(lossOf(list(0, 10), list(0, 5), { isIncomplete: true })).toBe(LOSS.incomplete);
  expect(lossOf(list(0, 10), list(0, 12), { isIncomplete: true })).toBeUndefined();
});

it('doubts a notice that is as long as the page, and a page that breaks off before its footer', () => {
  const notice = framed('Pause', '<p>Bis bald.</p><p>Danke.</p><p>Code 7</p>');
  expect(lossOf(list(0, 2), notice)).toBe(LOSS.notice);
  const [whole] = list(0, 10).split('</html>');
  expect(lossOf(whole, whole.slice(0, whole.indexOf(card(7))))).toBe(LOSS.cut);
});

it('lets the template say which of two unlike versions is the error', () => {
  const check = '<title>Moment</title><h2>Prüfung</h2><p>Bitte warten.</p><p>Code 7</p><p>Danke.</p>';
  expect(lossOf(check, list(0, 10))).toBeUndefined();
  expect(lossOf(check, list(0, 2))).toBe(LOSS.foreign);
  expect(lossOf(check, list(0, 2), { fit: 'fits' })).toBeUndefined();
  const wordy = framed('Pause', Array.from({ length: 20 }, (_, n) => `<p>Satz ${n}</p>`).join(''));
  expect(lossOf(list(0, 2), wordy)).toBeUndefined();
  expect(lossOf(list(0, 2), wordy, { fit: 'misfits' })).toBe(LOSS.notice);
});
