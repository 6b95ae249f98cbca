import fc from 'fast-check';
import { expect, it } from 'vitest';
import { extendList } from './extendList.ts';

const { signal } = new AbortController();

/** Reads the numbers below `length`, and notes each cursor that it is asked for. */
function numbers(length, batchSize) {
  const cursors = [];
  const read = async (after) => {
    cursors.push(after);
    const [start, end] = [Number(after), Math.min(length, Number(after) + batchSize)];
    const nodes = Array.from({ length: end - start }, (_, index) => start + index);
    return { nodes, totalCount: length, pageInfo: { hasNextPage: end < length, endCursor: String(end) } };
  };
  return { read, cursors };
}

it('gives the start of the list in order, and reads no batch more than it needs', async () => {
  const property = fc.asyncProperty(
    fc.nat(60),
    fc.integer({ min: 1, max: 9 }),
    fc.nat(70),
    async (length, size, count) => {
      const { nodes } = await extendList(numbers(length, size).read, undefined, { count }, signal);
      const expected = Math.min(length, Math.max(1, Math.ceil(count / size)) * size);
      expect(nodes).toEqual([...Array(expected).keys()]);
    },
  );
  await fc.assert(property, { seed: 1 });
});

it('goes on from what is known, as far as the node that is looked for', async () => {
  const { read, cursors } = numbers(100, 10);
  const list = await extendList(read, await read(null), { count: 0, until: (node) => node === 25 }, signal);
  expect(list.nodes).toHaveLength(30);
  expect(cursors).toEqual([null, '10', '20']);
});

it('stops reading when nobody waits for the list any more', async () => {
  const { read, cursors } = numbers(100, 10);
  await expect(extendList(read, undefined, { count: 100 }, AbortSignal.abort())).rejects.toThrow();
  expect(cursors).toEqual([null]);
});
