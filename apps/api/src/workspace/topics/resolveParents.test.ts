import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveParents } from './resolveParents.ts';

const place = (pageId, inferredParentId, rest = {}) => ({
  pageId,
  inferredParentId,
  correctedParentId: null,
  listed: true,
  subtreeSize: 1,
  confidence: 0.9,
  parentId: null,
  ...rest,
});
const parentsOf = (placements) =>
  Object.fromEntries(resolveParents(placements, 'root').map(({ pageId, parentId }) => [pageId, parentId]));

it('shows a page under the nearest page above it that is listed, and counts only those', () => {
  const placements = [
    place('root', null),
    place('a', 'root'),
    place('b', 'a', { listed: false, subtreeSize: 0 }),
    place('c', 'b'),
  ];
  expect(parentsOf(placements)).toMatchObject({ root: null, a: 'root', c: 'a' });
  expect(resolveParents(placements, 'root').map(({ subtreeSize }) => subtreeSize)).toEqual([3, 2, 0, 1]);
});

it('lets inference give way where it would make a cycle with a correction', () => {
  const placements = [place('root', null), place('a', 'root', { correctedParentId: 'b' }), place('b', 'a')];
  expect(parentsOf(placements)).toEqual({ root: null, a: 'b', b: 'root' });
});

it('makes one tree that keeps every correction, whatever was inferred', () => {
  const page = fc.record({ inferred: fc.nat(), corrected: fc.option(fc.nat(), { freq: 2 }) });
  const property = fc.property(fc.array(page, { minLength: 1, maxLength: 30 }), (pages) => {
    const idOf = (index) => (index === 0 ? 'root' : `page ${index}`);
    // Corrections point to earlier pages, and so form no cycle among themselves.
    const placements = pages.map(({ inferred, corrected }, index) =>
      place(idOf(index), idOf(inferred % pages.length), {
        correctedParentId: corrected === null || index === 0 ? null : idOf(corrected % index),
      }),
    );
    const parents = parentsOf(placements);
    for (const { pageId, correctedParentId } of placements) {
      if (correctedParentId) expect(parents[pageId]).toBe(correctedParentId);
      expect(pages.reduce((id) => parents[id] ?? id, pageId)).toBe('root');
    }
  });
  fc.assert(property, { seed: 11 });
});

it('settles a chain too long for recursion', () => {
  const chain = Array.from({ length: 50_000 }, (_, index) => place(`${index}`, `${index + 1}`));
  const settled = resolveParents([...chain, place('50000', 'root'), place('root', null)], 'root');
  expect(settled.at(-1).subtreeSize).toBe(50_002);
});
