import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseNetwork, refusalOf } from './network.ts';

const allows = (ranges: string[], ip: string) => refusalOf(parseNetwork(ranges), ip, ip) === undefined;

describe('the network setting', () => {
  it.each([
    ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
    ...['224.0.0.1', '::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1'],
  ])('refuses %s by default', (ip) => {
    expect(allows([], ip)).toBe(false);
  });

  it('allows public addresses by default, but not beside a range alone', () => {
    expect([allows([], '93.1.2.3'), allows([], '2a00::1')]).toEqual([true, true]);
    expect(allows(['127.0.0.0/8'], '93.1.2.3')).toBe(false);
    expect(allows(['127.0.0.0/8', 'public'], '93.1.2.3')).toBe(true);
  });

  it('allows any address under the setting that its refusal names', () => {
    const property = fc.property(fc.oneof(fc.ipV4(), fc.ipV6()), (ip) => {
      const refusal = refusalOf(parseNetwork(['192.0.2.1/32']), 'host.test', ip)!;
      expect(allows([/--network (\S+)\.$/.exec(refusal)![1]], ip)).toBe(true);
    });
    fc.assert(property, { seed: 1 });
  });

  it('names the host, its address and the setting', () => {
    expect(refusalOf(parseNetwork(['public']), 'wiki.test', '10.0.0.7')).toBe(
      'wiki.test is at 10.0.0.7, which is outside the allowed network. To allow it, add --network 10.0.0.7/32.',
    );
  });

  it('allows a listed host, and no other at its address', () => {
    const network = parseNetwork([], ['wiki.test']);
    expect(refusalOf(network, 'wiki.test', '10.0.0.7')).toBeUndefined();
    expect(refusalOf(network, 'mail.test', '10.0.0.7')).toContain('outside the allowed network');
  });

  it.each(['lan', '10.0.0.1', '10/8', '10.0.0.0/33'])('refuses the setting %s', (range) => {
    expect(() => parseNetwork([range])).toThrow(`a CIDR range such as 10.0.0.0/8, not "${range}".`);
  });
});
