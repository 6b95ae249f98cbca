import fc from 'fast-check';
import { expect, it } from 'vitest';
import { maximumArborescence } from './maximumArborescence.ts';

const total = (edges) => edges.reduce((sum, edge) => sum + (edge?.score ?? 0), 0);

function isTree(edges) {
  const reachesRoot = (node, steps) =>
    node === 0 || (steps < edges.length && reachesRoot(edges[node].parent, steps + 1));
  return edges.every((_, node) => reachesRoot(node, 0));
}

it('breaks a cycle where that loses least', () => {
  const edge = (parent, score) => ({ parent, score });
  const chosen = maximumArborescence([[], [edge(0, 1), edge(2, 10)], [edge(0, 4), edge(1, 9)]], 0);
  expect(chosen).toEqual([undefined, edge(2, 10), edge(0, 4)]);
});

it('scores as well as the best of all trees', () => {
  const nodes = 6;
  const score = fc.integer({ min: -9, max: 9 });
  const edges = fc.array(fc.record({ parent: fc.nat(nodes - 1), score }), { maxLength: 3 });
  const graphs = fc.array(edges, { minLength: nodes - 1, maxLength: nodes - 1 });
  fc.assert(
    fc.property(graphs, (graph) => {
      const incoming = graph.map((some) => [...some, { parent: 0, score: -5 }]);
      const choices = incoming.reduce(
        (made, some) => made.flatMap((choice) => some.map((edge) => [...choice, edge])),
        [[undefined]],
      );
      const chosen = maximumArborescence([[], ...incoming], 0);
      expect(isTree(chosen)).toBe(true);
      expect(total(chosen)).toBe(Math.max(...choices.filter(isTree).map(total)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('unwinds cycles that are nested fifty thousand deep', () => {
  const last = 50_000;
  const incoming = Array.from({ length: last + 1 }, (_, node) => [
    { parent: node - 1, score: 0 },
    { parent: Math.min(node + 1, last), score: 1 },
  ]);
  const chosen = maximumArborescence(incoming.with(0, []), 0);
  expect(chosen.every((edge, node) => node === 0 || edge.parent === node - 1)).toBe(true);
});
