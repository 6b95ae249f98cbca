import type { Page } from '../../engine/Page.ts';
import type { RawPage } from '../../sources/RawPage.ts';
import type { Reporter } from '../output/Reporter.ts';
import { noPages } from '../work/mapPages.ts';
import { attempt } from '../work/PageTask.ts';

/** How many pages a rule is made from. More add little, and all are held in memory. */
export const SAMPLE_PAGES = 20;

/** The first pages of a stream, and the stream from its start again, less any that could not be read. */
export async function samplePages(
  stream: AsyncGenerator<RawPage>,
  reporter: Reporter,
): Promise<{ sample: Page[]; pages: AsyncGenerator<RawPage> }> {
  const sample: Page[] = [];
  const taken: RawPage[] = [];
  while (sample.length < SAMPLE_PAGES) {
    const next = await stream.next();
    if (next.done) break;
    const outcome = await attempt(next.value, (page) => sample.push(page));
    if ('fault' in outcome) reporter.leaveOut(outcome.fault);
    else taken.push(next.value);
  }
  if (sample.length === 0) throw noPages();

  async function* pages(): AsyncGenerator<RawPage> {
    yield* taken;
    yield* stream;
  }
  return { sample, pages: pages() };
}
