import { expect, it } from 'vitest';
import { columnCount, layOut, showing, topicAt, viewportOn, zoomed } from './icicle.ts';

// A root, with a topic of 20 leaves and then a leaf.
const icicle = layOut([0, 1, ...Array(20).fill(2), 1]);

it('makes each topic as tall as its leaves, and stacks siblings', () => {
  const { parents, tops, heights, ends } = layOut([0, 1, 2, 2, 1]);
  expect([parents, tops, heights, ends].map((list) => [...list])).toEqual([
    [-1, 0, 1, 1, 0],
    [0, 0, 0, 1, 2],
    [3, 2, 1, 1, 1],
    [5, 4, 3, 4, 5],
  ]);
});

it('makes a bundle as tall as the leaves in it', () => {
  const { tops, heights } = layOut([0, 1, 2, 2, 1], [1, 1, 300, 1, 50]);
  expect([[...tops], [...heights]]).toEqual([
    [0, 0, 0, 300, 301],
    [351, 301, 300, 1, 50],
  ]);
});

it('finds the topic at a point, and none beside a leaf', () => {
  expect([0, 1, 2].map((column) => topicAt(icicle, 0, column, 3.5))).toEqual([0, 1, 5]);
  expect([0, 1, 2].map((column) => topicAt(icicle, 0, column, 20.5))).toEqual([0, 22, undefined]);
  expect([columnCount(icicle, 0), columnCount(icicle, 1)]).toEqual([3, 2]);
});

it('zooms in around a point, and out of a topic into its parent', () => {
  expect(zoomed(icicle, viewportOn(icicle, 1), 2, 1)).toEqual({ focus: 1, top: 10, height: 10 });
  expect(zoomed(icicle, viewportOn(icicle, 1), 0.5, 0.5)).toEqual({ focus: 0, top: 0, height: 21 });
});

it('moves no further than it must to show a topic', () => {
  const viewport = { focus: 1, top: 0, height: 10 };
  expect([5, 14, 22].map((topic) => showing(icicle, viewport, topic))).toEqual([
    viewport,
    { focus: 1, top: 3, height: 10 },
    { focus: 0, top: 0, height: 21 },
  ]);
});
