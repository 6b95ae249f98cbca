import { expect, it } from 'vitest';
import { callerAddress } from './callerAddress.ts';

const PROXIED = 'https://loom.example';
const addressOf = (remoteAddress, forwarded = '', publicUrl = PROXIED) =>
  callerAddress({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, publicUrl);

it('believes what a nearby proxy has added, and nothing that the caller wrote', () => {
  expect(addressOf('10.0.0.2', '192.0.2.9, 203.0.113.5, 10.0.0.1')).toBe('203.0.113.5');
  expect(addressOf('203.0.113.5', '192.0.2.9')).toBe('203.0.113.5');
  expect(addressOf('10.0.0.2', '192.0.2.9', 'http://loom.example')).toBe('10.0.0.2');
  expect(addressOf('10.0.0.2', 'x'.repeat(5000))).toBe('unknown');
});

it('takes one subscriber’s addresses as one', () => {
  expect(addressOf('::ffff:203.0.113.5')).toBe('203.0.113.5');
  expect(addressOf('2001:db8:1:2::1')).toBe(addressOf('2001:db8:1:2:f::9'));
  expect(addressOf('2001:db8:1:2::1')).not.toBe(addressOf('2001:db8:1:3::1'));
});
