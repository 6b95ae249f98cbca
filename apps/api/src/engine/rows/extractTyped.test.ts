import { expect, it } from 'vitest';
import { learn, typeSlot } from '../extraction/index.ts';
import { extractTyped } from './extractTyped.ts';
import { settingOf } from '../values/settingOf.ts';

const url = 'https://shop.example/';
const page = (lang, prices) => ({
  url,
  html: `<html lang="${lang}"><body><ul>${prices
    .map((price, index) => `<li><h2>Chair ${'ABC'[index]}</h2><b class="price">${price}</b></li>`)
    .join('')}</ul></body></html>`,
});
const examples = [
  { _url: url, name: 'Chair A', price: '12 €' },
  { _url: url, name: 'Chair B', price: '14 €' },
];
const learned = learn(examples, [page('de', ['12 €', '14 €', '16 €'])]);
const rule = typeSlot(learned, learned.slots.find(({ name }) => name === 'price').id, 'money');

it('gives the amount, its currency and its text, and flags what it cannot read', () => {
  const [first, , last] = extractTyped(rule, page('de', ['1.299 €', '14 €', '5 € – 9 €']));
  expect(first).toEqual({
    _url: url,
    name: 'Chair A',
    price: 1299,
    price_currency: 'EUR',
    price_text: '1.299 €',
    _flags: [],
  });
  expect(last).toMatchObject({ price: null, _flags: ['price: “5 € – 9 €” is a range, with two ends.'] });
  expect(Object.keys(last)).toEqual(Object.keys(first));
});

it('reads by the rule’s locale before the page’s', () => {
  const [first] = extractTyped({ ...rule, locale: 'de' }, page('en', ['1.299 €', '14 €', '16 €']));
  expect(first.price).toBe(1299);
});

it.each([
  ['<html lang="en"><meta property="og:locale" content="en_GB">', 'en-GB'],
  ['<html lang="fr"><meta property="og:locale" content="en_US">', 'fr'],
  ['<?xml version="1.0"?><rss><channel><language>de-at</language>', 'de-AT'],
  ['<html lang="{{lang}}">', null],
  ['<html lang="zz">', null],
])('takes the locale of %s to be %s', (html, locale) => {
  expect(settingOf({ url, html }, null).locale).toBe(locale);
});

it.each([
  ['money', ['€ 1.299', '€ 849', '€ 12.450'], [1299, 849, 12450]],
  ['money', ['€ 1.799', '€ 0.985', '€ 1.659'], [1.799, 0.985, 1.659]],
  ['number', ['1.250', '1.234.567', '7.100'], [1250, 1234567, 7100]],
  ['number', ['1.125', '2', '3.375'], [1.125, 2, 3.375]],
])('reads a column of %s as a whole, on a page that calls itself English: %s', (type, texts, values) => {
  const rows = texts.map((text, index) => `<li><h3>Thing ${'ABC'[index]}</h3><p>${text}</p></li>`);
  const page = { url: 'https://shop.example/', html: `<html lang="en"><ul>${rows.join('')}</ul>` };
  const examples = texts.slice(0, 2).map((amount, index) => ({ name: `Thing ${'ABC'[index]}`, amount }));
  const rule = typeSlot(learn(examples, [page]), 's2', type);
  expect(extractTyped(rule, page).map(({ amount }) => amount)).toEqual(values);
  // What the column showed in training holds on a page whose own values leave it open.
  const open = { ...page, html: page.html.replace(`>${texts[1]}<`, `>${texts[0]}<`) };
  expect(extractTyped(rule, open)[0].amount).toBe(values[0]);
});
