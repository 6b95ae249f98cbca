import { randomUUID } from 'node:crypto';
import type { Lane, Validators, Entry, Visit } from '../../../sources/crawling/Frontier.ts';
import { leaseOf } from '../../jobs/leases.ts';
import type { RunningJob } from '../../jobs/RunningJob.ts';
import { ENTRY_COLUMNS } from './storedEntries.ts';

/** One worker's leases on the sites of a crawl. If one lapses, a page may be requested twice, but is never stored twice. */
export class LaneLeases {
  readonly #job: RunningJob;
  readonly #crawlId: string;
  readonly #holder = randomUUID();
  readonly #renewing: NodeJS.Timeout;

  constructor(job: RunningJob, crawlId: string) {
    this.#job = job;
    this.#crawlId = crawlId;
    const { partMs, checkMs } = job.workspace.leaseTimes;
    this.#renewing = setInterval(() => void this.#holdFor(partMs), checkMs);
  }

  async claim(): Promise<Lane | undefined> {
    const { prisma, leaseTimes } = this.#job.workspace;
    const [lane] = await prisma.$queryRaw<{ site: string }[]>`
      UPDATE "Lane" SET holder = ${this.#holder}::uuid, "leaseUntil" = ${leaseOf(leaseTimes.partMs)}
      WHERE "crawlId" = ${this.#crawlId}::uuid AND site = (
        SELECT site FROM "Lane" WHERE "crawlId" = ${this.#crawlId}::uuid AND "leaseUntil" <= now()
        ORDER BY position LIMIT 1 FOR UPDATE SKIP LOCKED
      )
      RETURNING site`;
    if (!lane) return undefined;
    const { site } = lane;
    let after = 0;
    return {
      site,
      next: async (count) => {
        const rows = await this.#queued(site, after, count);
        after = rows.at(-1)?.position ?? after;
        return rows.map(visitOf);
      },
      release: () => this.#release(site),
    };
  }

  /** Lets all its claims lapse now. */
  async close(): Promise<void> {
    clearInterval(this.#renewing);
    await this.#holdFor(-1);
  }

  #queued(site: string, after: number, count: number): Promise<QueuedRow[]> {
    return this.#job.workspace.prisma.$queryRaw`
      SELECT ${ENTRY_COLUMNS}, position, etag, "lastModified"
      FROM (
        SELECT * FROM "Address"
        WHERE "crawlId" = ${this.#crawlId}::uuid AND site = ${site} AND state = 'QUEUED' AND position > ${after}
        ORDER BY position LIMIT ${count}
      ) AS address
      LEFT JOIN LATERAL (SELECT etag, "lastModified" FROM "Page" WHERE id = "pageId" LIMIT 1) AS page ON true
      ORDER BY position`;
  }

  /** Under the project's lock, so that no address can be queued between the check and the deletion. */
  #release(site: string): Promise<void> {
    const where = { crawlId: this.#crawlId, site, holder: this.#holder };
    return this.#job.write(async (transaction) => {
      const queued = await transaction.address.findFirst({
        where: { crawlId: this.#crawlId, site, state: 'QUEUED' },
        orderBy: { position: 'asc' },
      });
      if (queued)
        await transaction.lane.updateMany({ where, data: { holder: null, leaseUntil: new Date(0) } });
      else await transaction.lane.deleteMany({ where });
    });
  }

  async #holdFor(milliseconds: number): Promise<void> {
    const { prisma, log } = this.#job.workspace;
    await prisma.$executeRaw`
      UPDATE "Lane" SET "leaseUntil" = ${leaseOf(milliseconds)}
      WHERE "crawlId" = ${this.#crawlId}::uuid AND holder = ${this.#holder}::uuid`.catch((error: unknown) =>
      log.warn(error, 'A crawl’s claims on its sites were not renewed.'),
    );
  }
}

type QueuedRow = Entry & Validators & { position: number };

function visitOf({ etag, lastModified, ...entry }: QueuedRow): Visit {
  return { ...entry, validators: etag || lastModified ? { etag, lastModified } : undefined };
}
