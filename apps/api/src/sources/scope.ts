/** Endings that are hardly ever those of a page. Any other file is told by its Content-Type. */
const OTHER_FILE =
  /\.(pdf|epub|docx?|xlsx?|pptx?|zip|gz|tgz|bz2|xz|7z|rar|tar|exe|msi|dmg|iso|png|jpe?g|gif|webp|svg|ico|mp3|mp4|mov|webm|wav)$/i;

/** The site that an address is on: its host and port, over HTTP or HTTPS, with or without `www`. */
export function siteOf(url: string): string | undefined {
  return /^https?:\/\/(?:www\.)?([^/]+)\//.exec(url)?.[1];
}

export function namesOtherFile(url: string): boolean {
  const { pathname, search } = new URL(url);
  return search === '' && OTHER_FILE.test(pathname);
}

/** The same for the addresses on one site at which servers often give one page: `/a`, `/a/` and `/a/index.html`. */
export function twinKeyOf(url: string): string {
  const { pathname, search } = new URL(url);
  return pathname.replace(/\/((index|default)\.\w+)?$/i, '') + search;
}
