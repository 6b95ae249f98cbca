import { addTo, cached } from '../../collections.ts';
import type { Concealments } from './Concealments.ts';

/** Tells whether some node with a given key is on the screen. Only the styles of the nodes with that key are worked out. */
export class OnScreen<Key> {
  private readonly concealments: Concealments;
  private readonly findNodes: () => number[];
  private readonly keyOf: (node: number) => Key;
  private readonly verdicts = new Map<Key, boolean>();
  private byKey: Map<Key, number[]> | undefined = undefined;

  constructor(concealments: Concealments, findNodes: () => number[], keyOf: (node: number) => Key) {
    this.concealments = concealments;
    this.findNodes = findNodes;
    this.keyOf = keyOf;
  }

  has(key: Key): boolean {
    if (!this.byKey) {
      this.byKey = new Map();
      for (const node of this.findNodes()) addTo(this.byKey, this.keyOf(node), node);
    }
    const nodes = this.byKey.get(key) ?? [];
    return cached(this.verdicts, key, () => nodes.some((node) => !this.concealments.isWithinAny(node)));
  }
}
