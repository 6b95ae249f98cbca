import { expect, it } from 'vitest';
import { learn, typeSlot } from '../extraction/index.ts';
import { extractTyped } from './extractTyped.ts';
import { settingOf } from './settingOf.ts';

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
  expect(last).toMatchObject({ price: null, _flags: ['price: “5 € – 9 €” holds more than one number.'] });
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
