import { describe, expect, it } from 'vitest';
import { BUY, jsonLd, pageOf, PROSE } from '../../apps/api/src/engine/reading/pages.fixture.ts';
import { folderWith, jsonLines } from './siteloom.fixture.ts';

const offers = [
  { sku: 'L', price: 45 },
  { sku: 'T', price: 60 },
];
const PAGES = {
  'pages.jsonl': jsonLines([
    pageOf('Oak Stool', `<p>$45.00</p><p>Weight: 3 kg</p>${BUY}`, {
      path: '/stool',
      head: jsonLd({ '@type': 'Product', name: 'Oak Stool', offers }),
    }),
    pageOf('Drying Oak', `<p>By Ada Reed | March 3, 2026</p>${PROSE}`, { path: '/drying' }),
  ]),
};

describe('siteloom read', () => {
  it('gives each page the columns that it has, and a table those that any page has', async () => {
    const site = folderWith(PAGES);
    const [lines, csv] = await Promise.all([
      site.run('read pages.jsonl'),
      site.run('read pages.jsonl --format csv'),
    ]);
    const [stool, post] = lines.rows();
    expect(stool).toMatchObject({ kind: 'product', price: 45, variants: offers });
    expect(Object.keys(post)).toEqual(['_url', 'kind', 'title', 'authors', 'published', 'text', 'markdown']);
    expect(csv.stdout.split('\r\n')[0]).toBe(
      '_url,kind,title,price,price_currency,price_text,availability,sku,variants,authors,published,text,markdown',
    );
    expect(csv.stdout).toContain(',"{""title"":null,""sku"":""L"",""price"":45,""availability"":null}\n{');
  });

  it('gives the fields that are asked for, and names one that no page has', async () => {
    const { rows, stderr, status } = await folderWith(PAGES).run(
      'read pages.jsonl --kind other --fields title,Weight,Depth',
    );
    expect(rows()).toEqual([
      {
        _url: 'https://timber.example/stool',
        kind: 'other',
        title: 'Oak Stool',
        Weight: '3 kg',
        Depth: null,
        _flags: null,
      },
      {
        _url: 'https://timber.example/drying',
        kind: 'other',
        title: 'Drying Oak',
        Weight: null,
        Depth: null,
        _flags: null,
      },
    ]);
    expect([status, stderr]).toEqual([
      0,
      'No page gave "Depth". Give a standard name, or a label as the page has it.\n',
    ]);
  });
});
