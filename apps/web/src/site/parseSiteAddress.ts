/** Reads an address as people paste it: perhaps with spaces around it, or with no `https://`. */
export function parseSiteAddress(text: string): URL {
  const typed = text.trim();
  const address = /^[a-z][a-z\d+.-]*:\/\//i.test(typed) ? typed : `https://${typed}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // Some browsers let a space through in a host, escaped.
  if (!url || !/^https?:$/.test(url.protocol) || url.host.includes('%')) {
    throw new Error(`“${typed}” is not a web address. Paste one such as https://example.com/.`);
  }
  return url;
}
