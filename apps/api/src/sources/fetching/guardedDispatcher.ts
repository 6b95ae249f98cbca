import { isIP, type LookupFunction } from 'node:net';
import { unescape } from 'node:querystring';
import { Agent, buildConnector, Pool, ProxyAgent, type Dispatcher } from 'undici';
import { allowedAddresses } from './allowedAddresses.ts';
import { basicAuthorization } from './Credentials.ts';
import { OutsideNetworkError, refusalOf, type Network } from './network.ts';

/** What browsers take. Node's 16 KB is too little for sites with long cookies and policies. */
const maxHeaderSize = 256 * 1024;

/** After Node's own 250 ms, a far host's working address would be given up for its next one. */
const autoSelectFamilyAttemptTimeout = 2000;

/** Sends requests to allowed addresses only, directly or through a proxy. `adapt` can change what a connection gives. */
export function guardedDispatcher(
  network: Network,
  proxy?: string,
  adapt = (connect: buildConnector.connector): buildConnector.connector => connect,
): Dispatcher {
  if (!proxy) return new Agent({ connect: adapt(guardedConnector(network)), maxHeaderSize });
  const { username, password } = new URL(proxy);
  return new ProxyAgent({
    uri: proxy,
    // Proxies commonly refuse a tunnel to port 80, so plain HTTP is not sent through one.
    proxyTunnel: false,
    // By itself undici would send no name that lacks a password, and drop the header size for plain HTTP.
    token: username ? basicAuthorization(unescape(`${username}:${password}`)) : undefined,
    factory: (origin, { connect, ...options }: Pool.Options) =>
      new Pool(origin, {
        ...options,
        connect: typeof connect === 'function' ? adapt(connect) : connect,
        maxHeaderSize,
      }),
  });
}

/**
 * Opens sockets to allowed addresses only. The addresses that are checked are the very ones that the
 * socket is given, so a name cannot resolve one way for the check and another way for the connection.
 */
function guardedConnector(network: Network): buildConnector.connector {
  const connect = buildConnector({
    lookup: guardedLookup(network),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout,
  });
  return (options, callback) => {
    // A literal address is never looked up.
    const refusal = isIP(options.hostname) && refusalOf(network, options.hostname, options.hostname);
    if (refusal) callback(new OutsideNetworkError(refusal), null);
    else connect(options, callback);
  };
}

/** Always answers with a list, which is what a socket with `autoSelectFamily` asks for. */
function guardedLookup(network: Network): LookupFunction {
  return (host, _options, callback) =>
    void allowedAddresses(network, host).then(
      (addresses) => callback(null, addresses),
      (error: NodeJS.ErrnoException) => callback(error, []),
    );
}
