import type { IncomingMessage, ServerResponse } from 'node:http';
import { parse, serialize } from 'cookie';
import { DAY_MS } from '../../workspace/access/expiry.ts';
import { SIGN_IN_DAYS } from '../../workspace/access/tokens.ts';

/** Browsers share a host's cookies among its ports, so two servers on one machine need a name each. */
function cookieName(publicUrl: string): string {
  return `siteloom${new URL(publicUrl).port}`;
}

/** A program sends its token as `Bearer …`. A browser has it in a cookie that scripts cannot read. */
export function tokenOf(
  request: IncomingMessage,
  publicUrl: string,
  authorization: unknown = request.headers.authorization,
): string | undefined {
  if (typeof authorization === 'string') return /^Bearer +(\S+)/i.exec(authorization)?.[1];
  return parse(request.headers.cookie ?? '')[cookieName(publicUrl)];
}

export function setTokenCookie(response: ServerResponse, publicUrl: string, token: string | null): void {
  const cookie = serialize(cookieName(publicUrl), token ?? '', {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: publicUrl.startsWith('https:'),
    maxAge: token ? (SIGN_IN_DAYS * DAY_MS) / 1000 : 0,
  });
  response.setHeader('set-cookie', cookie);
}
