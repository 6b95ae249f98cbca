import { expect, it } from 'vitest';
import { parseSiteAddress } from './parseSiteAddress.ts';

it.each([
  [' example.com/shop ', 'https://example.com/shop'],
  ['example.com:8080', 'https://example.com:8080/'],
  ['HTTP://Example.com/a b', 'http://example.com/a%20b'],
])('reads "%s" as %s', (typed, address) => {
  expect(parseSiteAddress(typed).href).toBe(address);
});

it.each(['my shop', 'ftp://example.com/', 'https://'])('says that "%s" is no web address', (typed) => {
  expect(() => parseSiteAddress(typed)).toThrow(
    `“${typed}” is not a web address. Paste one such as https://example.com/.`,
  );
});
