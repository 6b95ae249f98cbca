import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Rule } from '../extraction/rules/Rule.ts';
import { joinDetails, listPageOf, type Following, type PageStore } from './followLinks.ts';

const recordOf = (value: string | null) => ({
  start: 0,
  end: 0,
  cells: [{ value, text: value, spans: [], confidence: 1 }],
});
const following = { rule: {} as Rule, linkColumn: 0, detailColumns: [{ multiple: false }] } as Following;

it('gives each linked thing one row, with its own page’s cells, and reads each page once', () => {
  // Things 0 to 5 have a page, each at two addresses. The page of 5 has no record, and 6 and 7 have no page.
  const link = fc.option(fc.tuple(fc.nat(7), fc.constantFrom('', '#top', '?from=list')));
  const property = fc.asyncProperty(fc.array(fc.array(link)), async (listed) => {
    const read: number[] = [];
    const store: PageStore<number> = {
      pageAt: (link) => [0, 1, 2, 3, 4, 5].find((page) => new URL(link).pathname === `/${page}`),
      async *read(_rule, pages) {
        for (const page of pages) {
          read.push(page);
          yield { page, records: page === 5 ? [] : [recordOf(`about ${page}`), recordOf('more')] };
        }
      },
    };
    const lists = listed.map((links, page) => {
      const records = links.map((link) => recordOf(link && `https://shop.example/${link.join('')}`));
      return listPageOf({ page, records }, following);
    });
    const rows = [];
    for await (const { page, records } of joinDetails(store, lists, following))
      rows.push(...records.map(({ cells, detail }) => [page, cells[1].value, detail]));

    const all = listed.flatMap((links, page) => links.map((link) => ({ page, link })));
    const thingOf = ([thing, rest]: [number, string]) =>
      thing >= 5 && rest === '?from=list' ? -thing : thing;
    const firsts = all.filter(
      ({ link }, index) =>
        !link || all.findIndex((other) => other.link && thingOf(other.link) === thingOf(link)) === index,
    );
    expect(rows).toEqual(
      firsts.map(({ page, link }) =>
        link && link[0] < 5 ? [page, `about ${link[0]}`, link[0]] : [page, null, undefined],
      ),
    );
    expect(read).toEqual([...new Set(read)]);
  });
  return fc.assert(property, { seed: 1 });
});
