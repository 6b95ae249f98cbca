import { hash } from 'node:crypto';

/** What a reader does not see, and no rule reads a long random value from. Scripts that hold data are not among it. */
const UNSEEN = new RegExp(
  [
    /<!--[^]*?(?:-->|$)/,
    /<script\b(?![^<>]*json)[^]*?(?:<\/script>|$)/,
    /<(?:form|input\b[^<>]*type=["']?hidden|(?:meta|input)\b[^<>]*(?:csrf|xsrf|token|nonce|trace))[^<>]*/,
    /(?:csrf|xsrf|token|nonce|request[-_]?id)["']?\s?[=:]\s?["'][^\s<>"']*/,
    /\snonce=[^\s<>]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);
/** A random value, or the time in seconds or milliseconds. */
const TOKEN = /[\w+/-]{20,}|\b(?:(?=\d*[a-f])[\da-f]{10,}|[12]\d{9}(?:\d{3})?)\b/g;
/** An element's name, or a scrambled email address, which may hold a random value. */
const NAME = /\s(?:id|for|class|aria-\w+|data-cfemail)="[^"<>]{13,200}|email-protection#\w+/g;
const RANDOM = /[\da-f]{13,}/g;
/** The time, as a style sheet's version. */
const STAMP = /\.css\?\w{1,20}=[12]\d{9}\d*/g;
/** A comment may say when the page was made, and how long that took. */
const NUMBER = /\d+/g;

/** A hash of a page's source, apart from the tokens that a site makes anew for each request. */
export function digestOf(html: string): string {
  const named = html.replace(STAMP, '').replace(NAME, (name) => name.replace(RANDOM, ''));
  const masked = named.replace(UNSEEN, (part) => {
    const rest = part.replace(TOKEN, (word) => (/\d/.test(word) ? '' : word));
    return part.startsWith('<!--') ? rest.replace(NUMBER, '') : rest;
  });
  return hash('sha256', masked);
}
