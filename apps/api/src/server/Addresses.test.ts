import { expect, it } from 'vitest';
import { Addresses } from './Addresses.ts';

const accepts = (addresses, host, origin?) =>
  addresses.refusalOf({ headers: { host, origin } }) === undefined;

it('answers teammates who reach it by its numeric address, but not a name that points there', () => {
  const addresses = new Addresses('0.0.0.0', 4000);
  expect(accepts(addresses, '192.0.2.7:4000', 'http://192.0.2.7:4000')).toBe(true);
  expect(accepts(addresses, '192.0.2.7:4000', 'http://192.0.2.7:8080')).toBe(false);
  expect(accepts(addresses, '192.0.2.7:4000', 'null')).toBe(false);
  expect(accepts(addresses, 'rebound.example:4000', 'http://rebound.example:4000')).toBe(false);
});

it('follows its public address behind a proxy, whether or not the proxy keeps the Host', () => {
  const addresses = new Addresses('::1', 4000, 'https://loom.example/');
  expect([addresses.listening, addresses.public]).toEqual(['http://[::1]:4000', 'https://loom.example']);
  expect(accepts(addresses, 'loom.example', 'https://loom.example')).toBe(true);
  expect(accepts(addresses, '[::1]:4000', 'https://loom.example')).toBe(true);
});
