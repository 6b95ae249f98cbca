import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
// Threads run built code, so this is the built module.
import { runOnThreads } from '../../apps/api/dist/cli/work/runOnThreads.js';

const moduleUrl = new URL('../../apps/api/dist/cli/work/summarizeTask.js', import.meta.url).href;

const pageAt = (index: number) => ({
  place: `line ${index}`,
  kind: 'json' as const,
  bytes: Buffer.from(
    index === 500 ? 'bad' : JSON.stringify({ url: 'https://tea.test/', html: `<title>${index}</title>` }),
  ),
});

it('gives the outcomes of several threads in the order of the pages, with a bad page failing alone', async () => {
  const pages = Array.from({ length: 2000 }, (_, index) => pageAt(index));
  const outcomes = await Readable.from(
    runOnThreads(Readable.from(pages), { moduleUrl, setting: null }, 3),
  ).toArray();
  expect(outcomes.map(({ result, fault }) => result?.title ?? fault.split('.')[0])).toEqual(
    pages.map((_, index) => (index === 500 ? 'line 500: It is not JSON' : String(index))),
  );
});

it('reads only a few batches ahead of its reader', async () => {
  let taken = 0;
  async function* endless() {
    for (;;) yield pageAt(taken++);
  }
  const outcomes = runOnThreads(endless(), { moduleUrl, setting: null }, 2);
  await outcomes.next();
  await outcomes.return(undefined);
  expect(taken).toBeLessThanOrEqual(1000);
});
