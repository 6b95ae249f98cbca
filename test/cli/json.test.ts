import { describe, expect, it } from 'vitest';
import { serveSite, type Handler } from '../../apps/api/src/sources/site.fixture.ts';
import { folderWith } from './siteloom.fixture.ts';

const planks = Array.from({ length: 12 }, (_, id) => ({
  id,
  name: `Plank number ${id}, planed`,
  size: { kilos: id % 2 ? 1.125 : 849 },
  variants: [{ sku: `P${id}`, finish: 'oiled' }],
  note: id === 10 ? 'Seconds' : null,
}));

describe('JSON as input', () => {
  it('is followed through its pages, with each of its fields whole in a column', async () => {
    const api: Handler = (response, { url }) => {
      const { pathname, searchParams } = new URL(url!, 'http://shop.test');
      if (pathname !== '/api') return response.writeHead(404).end();
      const skip = Number(searchParams.get('skip'));
      response.setHeader('content-type', 'application/json');
      response.end(JSON.stringify({ total: 12, skip, results: planks.slice(skip, skip + 4) }));
    };
    const { origin } = await serveSite({ '*': api });
    const { run, read } = folderWith();
    const { status, rows } = await run(`harvest ${origin}/api --out out --format jsonl`);
    const table = String(read(rows()[0].file)).trim().split('\n');
    expect([status, rows().length]).toEqual([0, 1]);
    expect(table.map((line) => JSON.parse(line))).toMatchObject(
      planks.map(({ id, name, size, note }) => ({
        id,
        name,
        'size.kilos': size.kilos,
        'variants.sku': [`P${id}`],
        note,
      })),
    );
  });

  it('is taken from a browser’s record, without what signed its requests in', async () => {
    const [token, cookie] = ['t0ken-4f9a2c', 'c00kie-0123456789abcdef'];
    const entry = (url: string, mimeType: string, body: unknown) => ({
      request: { url, headers: [{ name: 'Cookie', value: `session=${cookie}` }] },
      response: { status: 200, content: { mimeType, text: JSON.stringify(body) } },
    });
    const signed = planks.map((plank) => ({
      ...plank,
      file: `/f/${plank.id}?access_token=${token}&s=${cookie}`,
    }));
    const entries = [
      entry('https://shop.test/me', 'application/json', { secret: 'Never a list' }),
      entry(`https://shop.test/api?access_token=${token}&page=1`, 'application/json', signed),
    ];
    const { rows, stdout } = await folderWith({ 'shop.har': JSON.stringify({ log: { entries } }) }).run(
      'discover shop.har',
    );
    expect(rows().map(({ _url, name }) => [_url, name])).toEqual(
      planks.map(({ name }) => ['https://shop.test/api?page=1', name]),
    );
    expect(stdout).not.toMatch(/t0ken|c00kie|Never/);
  });
});
