/** The page that a link leads to: its absolute address in the standard spelling, with no fragment. */
export function pageAddress(href: string | undefined, base?: string): string | undefined {
  return href === undefined ? undefined : URL.parse(href, base)?.href.split('#', 1)[0];
}
