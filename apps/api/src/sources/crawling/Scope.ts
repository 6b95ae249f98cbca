import { collapseWhitespace } from '../../engine/html/index.ts';
import { domainOf, placeOf, siteOf } from '../addresses.ts';
import { RobotsRules } from '../fetching/RobotsRules.ts';
import type { CrawlSettings } from './CrawlSettings.ts';
import { isStart, newEntry, type Entry } from './Frontier.ts';
import { plainAddress } from './plainAddress.ts';

/** Which addresses belong to a crawl. */
export class Scope {
  readonly starts: Entry[];
  readonly #kind: CrawlSettings['scope'];
  readonly #rootsBySite = new Map<string, Set<string>>();
  readonly #matchesIncluded: ((url: string) => boolean) | undefined;
  readonly #matchesExcluded: ((url: string) => boolean) | undefined;

  constructor(urls: string[], { scope, include, exclude }: CrawlSettings) {
    this.#kind = scope;
    this.#matchesIncluded = matcherOf(include);
    this.#matchesExcluded = matcherOf(exclude);
    const plain = new Set(urls.flatMap((url) => plainAddress(url) ?? []));
    this.starts = [...plain].map((url) => newEntry(url, this.#rootOf(url)));
    for (const { url, root } of this.starts) {
      this.#rootsBySite.set(siteOf(url), (this.#rootsBySite.get(siteOf(url)) ?? new Set<string>()).add(root));
    }
  }

  /** The root that `url` lies under: that of the page that links to it, or of any start address. */
  rootOver(url: string, { root }: Pick<Entry, 'root'>): string | undefined {
    const place = placeOf(url);
    const isUnder = (folder: string): boolean => place.startsWith(folder) || `${place}/` === folder;
    return isUnder(root) ? root : [...(this.#rootsBySite.get(siteOf(url)) ?? [])].find(isUnder);
  }

  /**
   * The root of the address that `visit` redirects to, if that may be followed. A start address takes the scope
   * with it, unless it is sent to another domain just for now, as to sign in.
   */
  rootAfter(visit: Entry, target: string, moved: boolean): string | undefined {
    const root = this.rootOver(target, visit);
    if (root !== undefined || !isStart(visit)) return root;
    return moved || this.#kind === 'list' || domainOf(target) === domainOf(visit.url)
      ? this.#rootOf(target)
      : undefined;
  }

  /** Why the patterns leave `url` out, if they do. */
  exclusionOf(url: string): string | undefined {
    if (this.#matchesExcluded?.(url)) return 'It matches a pattern to exclude.';
    return this.#matchesIncluded?.(url) === false ? 'It matches no pattern to include.' : undefined;
  }

  #rootOf(url: string): string {
    return this.#kind === 'path' ? folderOf(url) : `${siteOf(url)}/`;
  }
}

/** `/docs`, `/docs/` and `/docs/intro.html` all stand for the folder `/docs/`. */
function folderOf(url: string): string {
  return `${siteOf(url)}${new URL(url).pathname.replace(/\/([^/]*\.[a-z]+)?$/i, '')}/`;
}

/** Patterns are read as robots.txt's are. One that starts with neither a slash nor an origin matches anywhere. */
function matcherOf(patterns: string[]): ((url: string) => boolean) | undefined {
  const lines = patterns
    .map(collapseWhitespace)
    .filter(Boolean)
    .map((pattern) => pattern.replace(/^https?:\/\/[^/]*\/?/, '/').replace(/^(?!\/)/, '*'))
    .map((pattern) => `Disallow: ${pattern}`);
  if (lines.length === 0) return undefined;
  const rules = new RobotsRules(['User-agent: *', ...lines].join('\n'));
  return (url) => !rules.allows(url);
}
