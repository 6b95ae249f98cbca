import { addressUnder } from './splitSavedFile.ts';

/** wget keeps each host's files in a folder of its name. On Windows it writes + for the colon before a port. */
const HOST = /^(([a-z\d-]+\.)+(?!files$)[a-z]{2,}|localhost|\d+(\.\d+){3})([:+]\d+)?$/;
/** It keeps an address's query in the file's name, and with `-E` adds an ending after that. */
const QUERY = /^(.*?)\?([^/.][^/]*?)(\.html|\.css)?$/;

/** Works out which addresses the files of a saved folder had on their site. */
export class Mirror {
  readonly #baseUrl: string;
  /** The folders that the home page lies in, if no base address says what they stand for. */
  readonly #top: string[];
  /** Which of those is named after a host, or -1. */
  readonly #hostDepth: number;
  readonly #scheme: string;

  /** `home` is given only where `baseUrl` is no more than a stand-in. */
  constructor(baseUrl: string, home?: { path: string; html: string }) {
    this.#baseUrl = baseUrl;
    this.#top = home?.path.split('/').slice(0, -1) ?? [];
    this.#hostDepth = this.#top.findIndex((name) => HOST.test(name));
    const names = (scheme: string): boolean =>
      home?.html.includes(`${scheme}://${this.#top[this.#hostDepth]?.replace('+', ':')}`) ?? false;
    this.#scheme = names('http') && !names('https') ? 'http' : 'https';
  }

  /** A file's own address. If that has a query, then also the others that links to the file may have. */
  addressesOf(path: string): string[] {
    const names = path.split('/');
    const host = this.#hostDepth >= 0 && this.#hostDepth < names.length - 1 ? names[this.#hostDepth] : '';
    const site = HOST.test(host) && URL.parse(`${this.#scheme}://${host.replace('+', ':')}`);
    return site
      ? addressesUnder(site.href, names.slice(this.#hostDepth + 1).join('/'))
      : addressesUnder(this.#baseUrl, path);
  }

  /** The same for a style sheet or an image. Links that begin with / mean the home page's folder. */
  assetAddressesOf(path: string): string[] {
    const top = this.#top.map((name) => `${name}/`).join('');
    const isUnderTop = top && this.#hostDepth < 0 && path.startsWith(top);
    return [...this.addressesOf(path), ...(isUnderTop ? this.addressesOf(path.slice(top.length)) : [])];
  }
}

function addressesUnder(baseUrl: string, path: string): string[] {
  const literal = addressUnder(baseUrl, path);
  const [, file, query, ending] = QUERY.exec(path) ?? [];
  if (!query) return [literal];
  // The name does not tell whether the ending is wget's or the query's own. `wget -k` links to the literal name.
  const queries = ending ? [query, query + ending] : [query];
  return [...queries.map((each) => new URL(`?${each}`, addressUnder(baseUrl, file)).href), literal];
}
