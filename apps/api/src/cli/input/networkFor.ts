import { hostOf, parseNetwork, type Network } from '../../sources/fetching/network.ts';
import type { FetchFlags } from './fetchFlags.ts';

/** Where a command's requests may go: to its network, and to the hosts that the user typed, wherever those are. */
export function networkFor(urls: string[], { network = [], isUntrusted }: FetchFlags): Network {
  return parseNetwork(network, isUntrusted ? [] : urls.map(hostOf));
}
