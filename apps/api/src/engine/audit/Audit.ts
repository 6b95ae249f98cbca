import { groupBy } from '../collections.ts';
import { NO_PAGE } from '../hierarchy/site/AddressBook.ts';
import { AuditedSite, type Evidence } from './AuditedSite.ts';
import { CHECKS } from './checks.ts';
import { FINDING_KINDS, keyOf, LINK_KINDS, type Change, type Finding } from './findings.ts';

export interface PlacedFinding extends Finding {
  /** The page whose topic it counts for. That of an address which is no page is the root. */
  page: number;
  change: Change;
}

/** What is wrong with a site. */
export class Audit extends AuditedSite {
  /** By kind, and then in the order of an outline. The mended ones are among them. */
  readonly findings: PlacedFinding[];
  /** By page: how many findings it has that are not mended, and how many its subtree has. */
  readonly counts: Int32Array;
  readonly totals: Int32Array;
  readonly isCompared: boolean;

  /** `earlier` are the findings of the audit to compare with. */
  constructor(evidence: Evidence, earlier?: Finding[]) {
    super(evidence);
    const { tree } = this;
    const before = new Map(earlier?.map((finding) => [keyOf(finding), finding]));
    const place = (finding: Finding, change: Change): PlacedFinding => {
      const page = tree.find(finding.url);
      return { ...finding, page: page === NO_PAGE ? tree.root : page, change };
    };
    const open = CHECKS.flatMap((check) =>
      Array.from(check(this), (finding) =>
        place(finding, !earlier || before.delete(keyOf(finding)) ? null : 'new'),
      ),
    );
    const mended = [...before.values()].filter((finding) => this.#wasLookedAt(finding));
    this.findings = groupBy(
      [...open, ...mended.map((finding) => place(finding, 'mended'))],
      ({ finding }) => finding,
    )
      .sort(([a], [b]) => FINDING_KINDS.indexOf(a.finding) - FINDING_KINDS.indexOf(b.finding))
      .flatMap((ofKind) => ofKind.sort((a, b) => tree.places[a.page] - tree.places[b.page]));
    this.isCompared = earlier !== undefined;
    this.counts = new Int32Array(tree.pages.length);
    for (const { page } of open) this.counts[page]++;
    this.totals = tree.totalsOf((page) => this.counts[page]);
  }

  /** How many of the addresses that pages link to have no known status, on the site and elsewhere. */
  countUnchecked(): { own: number; other: number } {
    const unchecked = this.destinations.filter(({ end }) => end.status === null && !end.isBroken);
    const own = unchecked.filter(({ chain }) => this.isOwn(chain[chain.length - 1])).length;
    return { own, other: unchecked.length - own };
  }

  /** A finding is not mended just because this audit did not get as far. */
  #wasLookedAt({ finding, url, target }: Finding): boolean {
    const { sitemaps } = this;
    const { links, pages } = this.evidence;
    const { page, end } = this.destinationOf(url);
    if (!this.isAudited(page)) return sitemaps.has(url) || end.status === 404 || end.status === 410;
    if (finding === 'not-in-sitemap') return sitemaps.size > 0;
    if (!LINK_KINDS.includes(finding) || target === null) return true;
    const isChecked = this.destinationOf(target).end.status !== null;
    return isChecked || !pages[page].links.targets.some((address) => links.addresses[address] === target);
  }
}
