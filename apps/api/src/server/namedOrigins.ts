import type { IncomingMessage } from 'node:http';
import cors from 'cors';
import type { RequestHandler } from 'express';

/** Chromium keeps the answer to a preflight no longer than this. */
const PREFLIGHT_SECONDS = 7200;

/** Lets the pages of these origins read the server's answers. */
export function shareWith(origins: string[]): RequestHandler {
  const share = cors({ origin: true, exposedHeaders: 'content-disposition', maxAge: PREFLIGHT_SECONDS });
  return (request, response, next) =>
    admitNamed(origins, request) ? share(request, response, next) : next();
}

/**
 * Whether a request comes from a page of one of these origins. If so it loses its cookie, so that the page acts with
 * the token that it holds, and never as whoever is signed in to the web app in that browser.
 */
export function admitNamed(origins: string[], { headers }: IncomingMessage): boolean {
  if (!origins.includes(headers.origin ?? '')) return false;
  delete headers.cookie;
  return true;
}
