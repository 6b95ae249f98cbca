import { describe, expect, it } from 'vitest';
import { parseJson } from './Json.ts';
import { jsonToXml } from './jsonToXml.ts';
import { nextOfJson } from './nextOfJson.ts';

const items = [{ id: 7 }, { id: 8 }];
const API = 'https://shop.test/api';

describe('the next page of a list in JSON', () => {
  it.for([
    ['an address', '', { next: '/api?p=2', items }, '?p=2'],
    ['an address among links', '', { _links: { next: { href: `${API}?p=2` } }, items }, '?p=2'],
    ['a cursor', '?q=oak', { items, nextPageToken: 'a b' }, '?q=oak&pageToken=a+b'],
    [
      'a cursor under the name that was asked with',
      '?from_cursor=a',
      { items, next_cursor: 'b' },
      '?from_cursor=b',
    ],
    ['an offset that is a cursor', '', { items, offset: 'itr6' }, '?offset=itr6'],
    ['a connection', '', { edges: items, pageInfo: { hasNextPage: true, endCursor: 'c' } }, '?after=c'],
    ['an offset that was asked for', '?offset=4&limit=50', items, '?offset=6&limit=50'],
    ['an offset that it tells', '', { items, skip: 0, total: 9 }, '?skip=2'],
    ['a page that it tells', '', { items, meta: { current_page: 1, last_page: 3 } }, '?page=2'],
  ] as const)('is found by %s', ([, query, json, next]) => {
    expect(nextOfJson(parseJson(JSON.stringify(json)), API + query)).toEqual({ next: API + next });
  });

  it('is found by a Link header', () => {
    const link = `<${API}?p=9>; rel="last", <${API}?p=2>; rel="next"`;
    expect(nextOfJson(items, API, { link })).toEqual({ next: `${API}?p=2` });
  });

  it.for([
    ['?page=3', { items, next: null }],
    ['?page=3', []],
    ['?page=3', { items, total_pages: 3 }],
    ['?offset=7', { items, total: 9 }],
    ['', { items, has_more: false, next_cursor: 'c' }],
    ['?from=2020', items],
  ] as const)('is none after %s with %j', ([query, json]) => {
    expect(nextOfJson(parseJson(JSON.stringify(json)), API + query)).toEqual({});
  });

  it('is told of where it cannot be asked for, or is on another site', () => {
    expect(nextOfJson({ items, total: 1200 }, API).note).toContain('holds only 2 records of 1,200');
    expect(nextOfJson(items, API, { 'x-wp-total': '18' }).note).toContain('of 18');
    expect(nextOfJson({ items, next: 'https://other.test/2' }, API)).toEqual({
      note: 'This page’s list goes on at another site, https://other.test, which is not followed.',
    });
  });
});

describe('JSON as a page', () => {
  it('keeps a long id exact, and markup as text', () => {
    expect(jsonToXml(parseJson('[{"id": 9007199254740993, "a<b": "<i>&"}]'))).toContain(
      '<item><id>9007199254740993</id><a_b>&lt;i&gt;&amp;</a_b></item>',
    );
  });

  it('refuses nesting without end', () => {
    expect(() => jsonToXml(parseJson('['.repeat(500) + ']'.repeat(500)))).toThrow(
      'nested more than 100 levels',
    );
  });
});
