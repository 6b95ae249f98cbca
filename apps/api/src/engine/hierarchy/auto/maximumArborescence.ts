import { heapOf, merge, shiftKeys, withoutLeast, type Heap } from '../LeftistHeap.ts';
import { DisjointSets } from '../site/DisjointSets.ts';

export interface Edge {
  parent: number;
  score: number;
}

const NONE = -1;

/**
 * Chooses one of each node's `incoming` edges so that they form a tree with the greatest total score.
 * Every node but the root, which gets none, must be reachable from the root.
 * This is Chu, Liu and Edmonds's algorithm in Tarjan's form: O(E log V), with no recursion.
 */
export function maximumArborescence<E extends Edge>(incoming: E[][], root: number): (E | undefined)[] {
  // A group is a node, or a cycle of groups that has been contracted. Cycles are numbered after the nodes.
  type Entry = { edge: E; node: number };
  let order = 0;
  const heaps = incoming.map((edges, node) =>
    edges.reduce<Heap<Entry>>(
      (heap, edge) => merge(heap, heapOf({ edge, node }, -edge.score, order++)),
      null,
    ),
  );
  const capacity = 2 * incoming.length;
  const groups = new DisjointSets(capacity);
  const cycleOf = new Int32Array(capacity).fill(NONE);
  const visitedFrom = new Int32Array(capacity).fill(NONE);
  const entries = new Array<Entry | undefined>(capacity).fill(undefined);

  /** Takes the best edge into a group from outside, and prices the others by what they lose against it. */
  function enter(group: number): number {
    for (let heap = heaps[group]; heap; heap = withoutLeast(heap)) {
      const from = groups.find(heap.item.edge.parent);
      if (from === group) continue;
      entries[group] = heap.item;
      heaps[group] = withoutLeast(heap);
      shiftKeys(heaps[group], -heap.key);
      return from;
    }
    throw new RangeError('A node cannot be reached from the root.');
  }

  function contract(members: number[]): number {
    const cycle = heaps.length;
    heaps.push(members.reduce<Heap<Entry>>((heap, member) => merge(heap, heaps[member]), null));
    for (const member of members) {
      cycleOf[member] = cycle;
      groups.join(cycle, member);
    }
    return cycle;
  }

  visitedFrom[root] = root;
  for (const start of incoming.keys()) {
    const path: number[] = [];
    for (let group = groups.find(start); visitedFrom[group] === NONE;) {
      visitedFrom[group] = start;
      path.push(group);
      const from = enter(group);
      group = visitedFrom[from] === start ? contract(path.splice(path.lastIndexOf(from))) : from;
    }
  }

  // From the outermost cycles inwards: an edge into a cycle replaces those into the groups that it ends in.
  const chosen = incoming.map((): E | undefined => undefined);
  for (let group = heaps.length - 1; group >= 0; group--) {
    const entry = entries[group];
    if (!entry) continue;
    chosen[entry.node] = entry.edge;
    for (let inner = entry.node; inner !== group; inner = cycleOf[inner]) entries[inner] = undefined;
  }
  return chosen;
}
