import fc from 'fast-check';
import { expect, it } from 'vitest';
import { outlineRows } from './outlineRows.ts';
import { withEffects } from './withEffects.ts';

/** A tree as the server would give it. Topic 0 is the root, and `parents[n]` is the parent of topic n. */
function read(parents, open = parents.keys()) {
  const childrenOf = (id) => [...parents.keys()].filter((child) => parents[child] === id);
  const sizeOf = (id) => childrenOf(id).reduce((size, child) => size + sizeOf(child), 1);
  const topic = (id) => ({
    id: `${id}`,
    position: id,
    childCount: childrenOf(id).length,
    subtreeSize: sizeOf(id),
  });
  const list = (id) => [`${id}`, { nodes: childrenOf(id).map(topic), pageInfo: { hasNextPage: false } }];
  return { root: topic(0), lists: new Map([...open].map(list)) };
}

const drawn = ({ root, lists }) =>
  outlineRows(root, lists, () => true).map(
    ({ topic, depth }) => `${depth}: ${topic.id} has ${topic.childCount} of ${topic.subtreeSize}`,
  );

it('shows after any moves what the server would, whether or not what was read has them already', () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(6)), { maxLength: 12 });
  fc.assert(
    fc.property(moves, (wanted) => {
      const start = [-1, 0, 0, 1, 1, 2, 5];
      const end = [...start];
      const isUnder = (id, other) => id === other || (id > 0 && isUnder(end[id], other));
      const effects = wanted.flatMap(([id, parent]) => {
        if (isUnder(parent, id)) return [];
        end[id] = parent;
        return { id: `${id}`, parentId: `${parent}` };
      });
      expect(drawn(withEffects(read(start), effects))).toEqual(drawn(read(end)));
      expect(drawn(withEffects(read(end), effects))).toEqual(drawn(read(end)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('leaves a topic where it is when it is moved under its own subtopic', () => {
  const tree = read([-1, 0, 1]);
  expect(drawn(withEffects(tree, [{ id: '1', parentId: '2' }]))).toEqual(drawn(tree));
});

it('puts a topic from a closed branch in its place among its new siblings', () => {
  const topic = { id: '2', position: 2, childCount: 0, subtreeSize: 1 };
  const { lists } = withEffects(read([-1, 0, 1, 0], [0]), [{ id: '2', parentId: '0', topic }]);
  expect(lists.get('0').nodes.map(({ id }) => id)).toEqual(['1', '2', '3']);
});

it('counts a move once when the new parent was opened after it', () => {
  const [before, after] = [read([-1, 0, 0, 1, 2]), read([-1, 0, 0, 2, 2])];
  const mixed = { ...before, lists: new Map(before.lists).set('2', after.lists.get('2')) };
  const [move, undo] = ['2', '1'].map((parentId) => ({ id: '3', parentId }));
  expect(drawn(withEffects(mixed, [move]))).toEqual(drawn(after));
  expect(drawn(withEffects(mixed, [move, undo]))).toEqual(drawn(before));
});
