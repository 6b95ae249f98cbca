import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { parse } from 'tldts';
import { OutsideNetworkError, refusalOf, type Network } from './network.ts';

/** The IP addresses of a name or a literal that may be connected to. Throws the refusal if there are none. */
export async function allowedAddresses(network: Network, host: string): Promise<LookupAddress[]> {
  const addresses = await lookup(host, { all: true });
  const refusals = addresses.map(({ address }) => refusalOf(network, host, address));
  const allowed = addresses.filter((_, index) => !refusals[index]);
  if (allowed.length === 0) throw new OutsideNetworkError(refusals[0]);
  return allowed;
}

/**
 * A proxy looks a name up by itself, so all that can be checked is where the name leads from here. One that leads
 * nowhere from here, as behind many firewalls, is let through if it is under a public suffix.
 */
export async function checkForProxy(network: Network, host: string): Promise<void> {
  const addresses = await lookup(host, { all: true }).catch((error: unknown) => {
    if (network.hosts.includes(host) || (network.public && parse(host).isIcann)) return [];
    throw error;
  });
  const refusal = addresses.map(({ address }) => refusalOf(network, host, address)).find(Boolean);
  if (refusal) throw new OutsideNetworkError(refusal);
}
