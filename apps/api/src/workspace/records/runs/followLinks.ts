import type { Rule } from '../../../engine/extraction/index.ts';
import type { PageFailure, RunningJob } from '../../jobs/RunningJob.ts';
import { stepOf } from '../../steps/doStep.ts';
import { StepDealer } from '../../steps/StepDealer.ts';
import { lastDetails } from './carryOver.ts';
import { batchPages } from './extractBatches.ts';
import { linkedPages, type LinkedPage } from './linkedPages.ts';
import type { OpenRun } from './OpenRun.ts';
import type { RunPage } from './pagesOfRun.ts';
import type { Following, RunPlan } from './planRun.ts';
import { findDetailsTask, findLinksTask, type Detail, type Joining } from './recordTasks.ts';

/** Finds the pages that a list's records link to. It gives a function that reads those of one batch of lists. */
export async function followLinks(
  job: RunningJob,
  { rule, following }: RunPlan & { following: Following },
  open: OpenRun,
  batches: RunPage[][],
  onFailures: (failures: PageFailure[]) => void,
): Promise<(batch: number) => Promise<Joining>> {
  const { rule: detailRule, linkColumn, detailColumns } = following;
  const linksOfBatch = await findLinks(job, rule, linkColumn, batches, onFailures);
  const dealer = await StepDealer.for(job, batches.length);
  const find = await linkedPages(job);
  function pageAt(link: string): LinkedPage | undefined {
    const page = find(link);
    return page?.removed || page?.goneAt ? undefined : page;
  }

  // Two addresses may lead to one page, which is one thing.
  const seen = new Set<string>();
  function isFirst(link: string): boolean {
    const thing = pageAt(link)?.pageId ?? link;
    if (seen.has(thing)) return false;
    seen.add(thing);
    return true;
  }
  const firstLinks = linksOfBatch.map((links) => links.filter(isFirst));

  async function readDetails(pages: LinkedPage[]): Promise<Detail[]> {
    const input = { rule: detailRule };
    const { output, faults } = await dealer.do(stepOf(findDetailsTask, pages, input));
    const failures = [...output.failures, ...faults];
    onFailures(failures);
    const failed = pages.filter(({ url }) => failures.some((failure) => failure.url === url));
    return [...output.found, ...(await lastDetails(job.workspace.prisma, open, failed))];
  }

  return async (batch) => {
    const details = new Map<string | undefined, Detail>();
    for (const linked of batchPages(firstLinks[batch].flatMap((link) => pageAt(link) ?? []))) {
      for (const detail of await readDetails(linked)) details.set(detail.pageId, detail);
    }
    const unjoined = new Map(firstLinks[batch].map((link) => [link, details.get(pageAt(link)?.pageId)]));
    return { linkColumn, detailColumns, unjoined };
  };
}

/** The links of each batch of lists. */
export async function findLinks(
  job: RunningJob,
  rule: Rule,
  linkColumn: number,
  batches: RunPage[][],
  onFailures?: (failures: PageFailure[]) => void,
): Promise<string[][]> {
  const dealer = await StepDealer.for(job, batches.length);
  const linksOfBatch: string[][] = [];
  const finding = dealer.map(batches, (batch) =>
    dealer.do(stepOf(findLinksTask, batch, { rule, linkColumn })),
  );
  for await (const { output, faults } of finding) {
    onFailures?.([...output.failures, ...faults]);
    job.report({ stage: 'Finding links', done: linksOfBatch.push(output.found), total: batches.length });
  }
  return linksOfBatch;
}
