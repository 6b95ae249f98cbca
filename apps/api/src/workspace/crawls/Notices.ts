import type { Transaction } from '../../database/openDatabase.ts';
import { lengthDistance } from '../../engine/extraction/alignment/primitiveDistance.ts';
import { siteOf } from '../../sources/addresses.ts';
import type { Vet } from '../../sources/crawling/crawl.ts';
import type { Entry, Frontier } from '../../sources/crawling/Frontier.ts';
import { ENTRIES_AT_ONCE } from '../../sources/crawling/putEntries.ts';
import { miss, type Outcome } from '../../sources/crawling/Visitor.ts';
import type { Actor } from '../Workspace.ts';
import { idOf } from '../pages/idOf.ts';
import type { Survey } from './crawlTasks.ts';

const CLOSED = 'The site shows one page at all its addresses, as it would while closed for maintenance.';

/** A page whose size has changed by more than this share may have given way to another, even under its old title. */
const GREAT_CHANGE = 0.2;
/** A notice may tell the time, the address asked for, or the number of the request. */
const SLIGHT_CHANGE = 0.03;

/** What is known of a stored page without reading it. */
interface Look {
  title: string | null;
  /** Of its packed source. */
  size: number;
}

type Visit = (entry: Entry) => Promise<Outcome<Survey>>;

/**
 * Keeps a notice that a site sends with status 200 for every address from taking the place of its stored pages.
 * A few pages that come to say "no longer available" are true, so other pages of the site are asked as witnesses.
 */
export class Notices {
  readonly #prisma: Transaction;
  readonly #projectId: string;
  readonly #frontier: Frontier<Survey>;
  readonly #noticeBySite = new Map<string, Survey>();
  readonly #witnessesBySite = new Map<string, Entry[]>();
  #hadPages: boolean | undefined;

  constructor({ workspace, projectId }: Actor, frontier: Frontier<Survey>) {
    this.#prisma = workspace.prisma;
    this.#projectId = projectId;
    this.#frontier = frontier;
  }

  readonly vet: Vet<Survey> = async (outcomes, visit) => {
    const where = { projectId: this.#projectId };
    this.#hadPages ??= (await this.#prisma.page.findFirst({ where, select: { id: true } })) !== null;
    if (!this.#hadPages) return outcomes;

    const site = siteOf(outcomes[0].visit.url);
    const isNotice = (survey: Survey): boolean => isSame(survey, this.#noticeBySite.get(site));
    const pages = outcomes.flatMap((outcome) => (outcome.kind === 'page' ? outcome.page : []));
    const stored = await this.#looksOf(pages);
    if (pages.some(({ url, reading }) => !isNotice(reading) && hasChangedGreatly(stored.get(url), reading))) {
      const notice = await this.#findNotice(site, visit);
      if (notice) this.#noticeBySite.set(site, notice);
    }
    return outcomes.map((outcome) =>
      outcome.kind === 'page' && isNotice(outcome.page.reading)
        ? { visit: outcome.visit, root: outcome.root, ...miss('FAILED', CLOSED) }
        : outcome,
    );
  };

  /** The one page that the witnesses now give, if they gave different ones before. */
  async #findNotice(site: string, visit: Visit): Promise<Survey | undefined> {
    const witnesses = this.#witnessesBySite.get(site) ?? (await this.#chooseWitnesses(site));
    this.#witnessesBySite.set(site, witnesses);
    const stored = await this.#looksOf(witnesses);
    const replaced = new Set<string>();
    let notice: Survey | undefined;
    for (const witness of witnesses) {
      const outcome = await visit(witness);
      if (outcome.kind !== 'page' || outcome.page.url !== witness.url) continue;
      const [before, now] = [stored.get(witness.url), outcome.page.reading];
      notice ??= now;
      if (!hasChangedGreatly(before, now) || !isSame(now, notice)) return undefined;
      replaced.add(JSON.stringify(before));
    }
    return replaced.size > 1 ? notice : undefined;
  }

  /** The first of the site's stored pages that this crawl has met, and two far from it. */
  async #chooseWitnesses(site: string): Promise<Entry[]> {
    const met: Entry[] = [];
    for (const state of ['FETCHED', 'QUEUED', 'DEFERRED'] as const)
      met.push(...(await this.#frontier.list(state, ENTRIES_AT_ONCE)));
    const stored = await this.#looksOf(met);
    const own = met.filter(({ url }) => siteOf(url) === site && stored.has(url));
    return own.filter((_, index) => [0, Math.floor(own.length / 2), own.length - 1].includes(index));
  }

  async #looksOf(pages: { url: string }[]): Promise<Map<string, Look>> {
    const rows = await this.#prisma.$queryRaw<(Look & { url: string })[]>`
      SELECT url, title, (SELECT length(source) FROM "PageVersion" WHERE id = "versionId") AS size
      FROM "Page" WHERE id = ANY (${pages.map(({ url }) => idOf(this.#projectId, url))}::uuid[])`;
    return new Map(rows.map(({ url, ...look }) => [url, look]));
  }
}

function hasChangedGreatly(before: Look | undefined, { title, source }: Survey): boolean {
  if (!before) return false;
  return before.title !== title || lengthDistance(before.size, source.length) > GREAT_CHANGE;
}

function isSame({ title, source, leads }: Survey, other: Survey | undefined): boolean {
  if (!other) return false;
  const isAsLong = lengthDistance(source.length, other.source.length) <= SLIGHT_CHANGE;
  return leads.content === other.leads.content || (title !== null && title === other.title && isAsLong);
}
