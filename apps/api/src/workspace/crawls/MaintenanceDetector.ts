import { cached } from '../../engine/collections.ts';
import { lengthDistance } from '../../engine/extraction/encoding/primitiveDistance.ts';
import { siteOf } from '../../sources/addresses.ts';
import type { ReviewOutcomes } from '../../sources/crawling/crawl.ts';
import type { Entry, Frontier } from '../../sources/crawling/Frontier.ts';
import { ENTRIES_AT_ONCE } from '../../sources/crawling/putEntries.ts';
import { miss, type Outcome } from '../../sources/crawling/Visitor.ts';
import type { Actor, Workspace } from '../node/Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import { latestPage } from '../pages/loadVersions.ts';
import { readCrawledPageTask, type PackedCrawledPage } from './crawlTasks.ts';

const CLOSED = 'The site shows one page at all its addresses, as it would while closed for maintenance.';

/** A page whose size has changed by more than this share may have been replaced, even if its title is the same. */
const MAX_USUAL_SIZE_CHANGE = 0.2;

/** What is known of a stored page without reading it. */
interface StoredOutline {
  title: string | null;
  /** Of its packed source. */
  size: number;
}

interface Site {
  /** The wording of its notice, once it has been found closed. */
  notice?: string;
  witnesses?: Entry[];
  /** The latest page that came back much as it was stored. It is the first witness to be fetched again. */
  lastUnchanged?: Entry;
}

type VisitPage = (entry: Entry) => Promise<Outcome<PackedCrawledPage>>;

/**
 * Keeps a maintenance notice, sent with status 200 for every address, from replacing the stored pages. A single page may
 * truly change to "no longer available", so a few other pages of the site, the witnesses, are fetched to compare.
 */
export class MaintenanceDetector {
  readonly #workspace: Workspace;
  readonly #projectId: string;
  readonly #frontier: Frontier<PackedCrawledPage>;
  readonly #sites = new Map<string, Site>();
  #hadPages: boolean | undefined;

  constructor({ workspace, projectId }: Actor, frontier: Frontier<PackedCrawledPage>) {
    this.#workspace = workspace;
    this.#projectId = projectId;
    this.#frontier = frontier;
  }

  readonly review: ReviewOutcomes<PackedCrawledPage> = async (outcomes, visit) => {
    const where = { projectId: this.#projectId };
    this.#hadPages ??=
      (await this.#workspace.prisma.page.findFirst({ where, select: { id: true } })) !== null;
    if (!this.#hadPages) return outcomes;

    const name = siteOf(outcomes[0].visit.url);
    const site = cached(this.#sites, name, (): Site => ({}));
    const isNotice = ({ leads }: PackedCrawledPage): boolean => leads.wording === site.notice;
    const stored = await this.#outlinesOf(outcomes.map(({ visit }) => visit));
    const changed: PackedCrawledPage[] = [];
    for (const outcome of outcomes) {
      const before = stored.get(outcome.visit.url);
      if (!before || outcome.kind !== 'page') continue;
      const { reading } = outcome.page;
      if (isNotice(reading) || hasChangedGreatly(before, reading)) changed.push(reading);
      else [site.lastUnchanged, site.notice] = [outcome.visit, undefined];
    }
    if (!changed.every(isNotice)) {
      site.witnesses ??= await this.#chooseWitnesses(name);
      const witnesses = site.lastUnchanged ? [site.lastUnchanged, ...site.witnesses] : site.witnesses;
      site.notice = (await this.#findNotice(witnesses, visit)) ?? site.notice;
    }
    return outcomes.map((outcome) =>
      outcome.kind === 'page' && isNotice(outcome.page.reading)
        ? { visit: outcome.visit, root: outcome.root, ...miss('FAILED', CLOSED) }
        : outcome,
    );
  };

  /** The notice's text, if all witnesses now show the same text and their stored versions differ from each other. */
  async #findNotice(witnesses: Entry[], visit: VisitPage): Promise<string | undefined> {
    const stored = await this.#outlinesOf(witnesses);
    const replaced: string[] = [];
    let notice: string | undefined;
    for (const witness of witnesses) {
      const outcome = await visit(witness);
      const before = stored.get(witness.url);
      if (!before || outcome.kind !== 'page' || outcome.page.url !== witness.url) continue;
      const { reading } = outcome.page;
      notice ??= reading.leads.wording;
      if (reading.leads.wording !== notice || !hasChangedGreatly(before, reading)) return undefined;
      replaced.push(witness.url);
    }
    const earlier = await Promise.all(replaced.map((url) => this.#storedWordingOf(url)));
    return new Set(earlier).size > 1 ? notice : undefined;
  }

  async #storedWordingOf(url: string): Promise<string> {
    const { prisma, engine } = this.#workspace;
    const { leads } = await engine.run(
      readCrawledPageTask,
      await latestPage(prisma, idOf(this.#projectId, url)),
    );
    return leads.wording;
  }

  /** The first of the site's stored pages that this crawl has met, and two far from it. */
  async #chooseWitnesses(site: string): Promise<Entry[]> {
    const met: Entry[] = [];
    for (const state of ['FETCHED', 'QUEUED', 'DEFERRED'] as const)
      met.push(...(await this.#frontier.list(state, ENTRIES_AT_ONCE)));
    const stored = await this.#outlinesOf(met);
    const own = met.filter(({ url }) => siteOf(url) === site && stored.has(url));
    return own.filter((_, index) => [0, Math.floor(own.length / 2), own.length - 1].includes(index));
  }

  async #outlinesOf(pages: { url: string }[]): Promise<Map<string, StoredOutline>> {
    const rows = await this.#workspace.prisma.$queryRaw<(StoredOutline & { url: string })[]>`
      SELECT url, title, (SELECT length(source) FROM "PageVersion" WHERE id = "versionId") AS size
      FROM "Page" WHERE id = ANY (${pages.map(({ url }) => idOf(this.#projectId, url))}::uuid[])`;
    return new Map(rows.map(({ url, ...outline }) => [url, outline]));
  }
}

function hasChangedGreatly(before: StoredOutline, { title, source }: PackedCrawledPage): boolean {
  return before.title !== title || lengthDistance(before.size, source.length) > MAX_USUAL_SIZE_CHANGE;
}
