import { hash } from 'node:crypto';

/** What a reader does not see, and no rule reads a long random value from. Scripts that hold data are not among it. */
const UNSEEN =
  /<!--[^]*?(?:-->|$)|<script\b(?![^<>]*json)[^]*?(?:<\/script>|$)|<meta\b[^<>]*(?:csrf|xsrf|token|nonce)[^<>]*|<input\b[^<>]*type=["']?hidden[^<>]*|\snonce=[^\s<>]*/gi;
const TOKEN = /[\w+/-]{20,}/g;

/** A hash of a page's source, apart from the tokens that a site makes anew for each request. */
export function digestOf(html: string): string {
  const masked = html.replace(UNSEEN, (part) => part.replace(TOKEN, (word) => (/\d/.test(word) ? '' : word)));
  return hash('sha256', masked);
}
