import { expect, it, onTestFinished, vi } from 'vitest';
import { LOGIN, lotsOf, PASSWORD, serveTimberYard } from '../support/timberYard.ts';
import { folderWith } from './siteloom.fixture.ts';

const main = [
  { do: 'fill', on: 'Wood', value: 'oak' },
  { do: 'choose', on: 'Yard', eachOption: true },
  { do: 'press', on: 'Find' },
];
const LOTS = [...lotsOf('oak', 'N'), ...lotsOf('oak', 'S')];

function withSteps() {
  vi.stubEnv('SITELOOM_PASSWORD', PASSWORD);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folderWith({ 'steps.json': JSON.stringify({ login: LOGIN, main }) });
}

it('gives the pages that steps lead to, in place of the address typed', async () => {
  const { origin } = await serveTimberYard();
  const { rows, status } = await withSteps().run(`discover ${origin}/ --steps steps.json`);
  expect([status, rows().map(({ title }) => title)]).toEqual([0, LOTS]);
});

it('repeats a harvest with its steps, and never saves their password', async () => {
  const { origin, logins } = await serveTimberYard();
  const { run, read, write } = withSteps();
  const [{ file }] = (
    await run(`harvest ${origin}/ --steps steps.json --max-depth 0 --out yard --format jsonl`)
  ).rows();
  write('steps.json', '');
  expect(await run('run yard')).toMatchObject({ status: 0 });
  expect([logins(), String(read(file)).match(/oak lot \d at \w/g)]).toEqual([2, LOTS]);
  expect(String(read('yard/harvest.json'))).not.toContain('wörd');

  vi.stubEnv('SITELOOM_PASSWORD', '');
  expect(await run('run yard')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('SITELOOM_PASSWORD'),
  });
});
