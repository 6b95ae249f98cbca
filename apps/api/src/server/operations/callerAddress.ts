import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

const NEARBY = proxyAddress.compile(['loopback', 'linklocal', 'uniquelocal']);
/** One customer of an internet provider usually has a whole /64: the first four parts of an IPv6 address. */
const SUBSCRIBER_PARTS = 4;

/** The server speaks no TLS, so with an `https:` address a proxy is in front, whose X-Forwarded-For is believed. */
export function callerAddress(request: IncomingMessage, publicUrl: string): string {
  const text = proxyAddress(request, publicUrl.startsWith('https:') ? NEARBY : []);
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return 'parts' in address ? address.parts.slice(0, SUBSCRIBER_PARTS).join(':') : address.toString();
}
