import { lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { buildConnector } from 'undici';
import { InputError } from '../engine/InputError.ts';
import { refusalOf, type Network } from './network.ts';

/**
 * Opens sockets to allowed addresses only. The addresses that are checked are the very ones that the
 * socket is given, so a name cannot resolve one way for the check and another way for the connection.
 */
export function guardedConnector(network: Network): buildConnector.connector {
  const connect = buildConnector({ lookup: guardedLookup(network), autoSelectFamily: true });
  return (options, callback) => {
    // A literal address is never looked up.
    const refusal = isIP(options.hostname) && refusalOf(network, options.hostname, options.hostname);
    if (refusal) callback(new InputError(refusal), null);
    else connect(options, callback);
  };
}

/** Always answers with a list, which is what a socket with `autoSelectFamily` asks for. */
function guardedLookup(network: Network): LookupFunction {
  return (host, options, callback) => {
    lookup(host, { ...options, all: true }, (error, addresses) => {
      if (error) return callback(error, []);
      const refusals = addresses.map(({ address }) => refusalOf(network, host, address));
      const allowed = addresses.filter((_, index) => !refusals[index]);
      callback(allowed.length > 0 ? null : new InputError(refusals[0]), allowed);
    });
  };
}
