import { expect, it } from 'vitest';
import { templatesOf } from './templatesOf.ts';

const pagesWith = (...pages) => pages.map((places) => ({ blocks: places.map((place) => ({ place })) }));

it('numbers templates from the commonest, whatever markup only one page has', () => {
  const pages = pagesWith([1, 7], [1, 7, 7], [1, 2, 3], [3, 2, 1, 100], [1, 2, 3, 101, 102]);
  expect(templatesOf(pages)).toEqual([2, 2, 1, 1, 1]);
});

it('keeps a page in its template when it lacks one optional part', () => {
  expect(templatesOf(pagesWith([1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3]))).toEqual([1, 1, 1]);
});
