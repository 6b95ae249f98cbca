// Sites do things in answer to plain links, which a crawl must not set off.

const ACTING = [
  /[?&](add[-_]?to[-_]?(cart|basket|bag|wishlist|compare)|remove[-_](item|from[-_]\w+)|empty[-_]cart|replytocom|_wpnonce)=/i,
  /[?&](action|act|do|task|op)=(add(to\w+)?|buy|delete|remove|vote)(?![a-z])/i,
  /\/(cart|basket|wishlist|compare)\/(index\/)?(add|remove|delete|change|update|clear)(\/[^?]|\/?\?)/i,
  /\/add[-_]?to[-_]?(cart|basket|wishlist)(\/\d|(\.\w+|\/)?\?)/i,
];

/** To a stranger these do nothing, and may well be pages, as in a manual. */
const ACTING_WHEN_SIGNED_IN = [
  /(\b|_)(log|sign)[_-]?(out|off)(?![\w-])/i,
  /\/(delete|destroy|remove|unsubscribe|cancel)(\.php|\.aspx)?([/?]|$)/i,
];

export const ACTS = 'It looks like a link that acts, such as one that fills a basket or signs out.';

export function acts(url: string, isSignedIn: boolean): boolean {
  const patterns = isSignedIn ? [...ACTING, ...ACTING_WHEN_SIGNED_IN] : ACTING;
  const { pathname, search, hash } = new URL(url);
  return patterns.some((pattern) => pattern.test(pathname + search) || pattern.test(hash));
}
