import ipaddr from 'ipaddr.js';
import { InputError } from '../../engine/InputError.ts';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

export class OutsideNetworkError extends InputError {}

/** Where requests may go. */
export interface Network {
  public: boolean;
  ranges: Range[];
  /** Allowed whatever their address. On the command line, the hosts that the user typed. */
  hosts: string[];
}

/** IPv6 addresses outside this range are not routed on the internet, and some embed an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/** Reads the `--network` setting: `public` and CIDR ranges. With none, it is `public`. */
export function parseNetwork(ranges: string[], hosts: string[] = []): Network {
  return {
    public: ranges.length === 0 || ranges.includes('public'),
    ranges: ranges.filter((range) => range !== 'public').map(parseRange),
    hosts,
  };
}

/** The name or the bare IP address that `url` is at. */
export function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, '');
}

/** Why `host`, found at the IP address `ip`, may not be reached, or undefined if it may. */
export function refusalOf(network: Network, host: string, ip: string): string | undefined {
  const address = ipaddr.process(ip);
  const allowed =
    network.hosts.includes(host) ||
    (network.public && isPublic(address)) ||
    network.ranges.some((range) => isWithin(address, range));
  if (allowed) return undefined;

  const subject = host === ip ? host : `${host} is at ${address}, which`;
  const setting = isPublic(address) ? 'public' : `${address}/${address.kind() === 'ipv4' ? 32 : 128}`;
  return `${subject} is outside the allowed network. To allow it, add --network ${setting}.`;
}

function parseRange(range: string): Range {
  if (ipaddr.IPv4.isValidCIDRFourPartDecimal(range) || ipaddr.IPv6.isValidCIDR(range)) {
    return ipaddr.parseCIDR(range);
  }
  throw new InputError(`--network takes "public" or a CIDR range such as 10.0.0.0/8, not "${range}".`);
}

function isPublic(address: Address): boolean {
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || isWithin(address, GLOBAL_IPV6));
}

function isWithin(address: Address, range: Range): boolean {
  return address.kind() === range[0].kind() && address.match(range);
}
