/** A priority queue that can be merged with another, and have all its keys shifted, in logarithmic time. */
export type Heap<T> = HeapNode<T> | null;

interface HeapNode<T> {
  /** The least key, and the item that has it. */
  key: number;
  item: T;
  /** Breaks ties between keys, so that the order never depends on the heap's shape. */
  order: number;
  /** Still to be added to the keys of the nodes below. */
  pending: number;
  rank: number;
  left: Heap<T>;
  right: Heap<T>;
}

export function heapOf<T>(item: T, key: number, order: number): Heap<T> {
  return { key, item, order, pending: 0, rank: 1, left: null, right: null };
}

/** Uses up both heaps. */
export function merge<T>(a: Heap<T>, b: Heap<T>): Heap<T> {
  if (!a || !b) return a ?? b;
  if (b.key < a.key || (b.key === a.key && b.order < a.order)) return merge(b, a);
  settle(a);
  const merged = merge(a.right, b);
  const staysRight = (merged?.rank ?? 0) <= (a.left?.rank ?? 0);
  a.right = staysRight ? merged : a.left;
  a.left = staysRight ? a.left : merged;
  a.rank = (a.right?.rank ?? 0) + 1;
  return a;
}

export function withoutLeast<T>(heap: HeapNode<T>): Heap<T> {
  settle(heap);
  return merge(heap.left, heap.right);
}

export function shiftKeys<T>(heap: Heap<T>, amount: number): void {
  if (!heap) return;
  heap.key += amount;
  heap.pending += amount;
}

function settle<T>(heap: HeapNode<T>): void {
  shiftKeys(heap.left, heap.pending);
  shiftKeys(heap.right, heap.pending);
  heap.pending = 0;
}
