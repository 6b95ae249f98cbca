import { cached } from '../../collections.ts';
import { sum } from '../../statistics.ts';
import { CLUE_KINDS } from './clueKinds.ts';
import type { Clue } from './Locator.ts';
import type { Scope } from './Scope.ts';

/** What is left of a node's vote if it lacks the decisive clues: enough to pass only if all else fits. */
export const UNNAMED = 0.35;

/** A locator's clues, in the order in which they are counted. */
interface Order {
  /** Those that name a node or speak against it. Once they are counted, a vote can only grow. */
  first: Clue[];
  rest: Clue[];
  /** The weight of `rest` from each of its clues on, and a last 0. */
  weightsLeft: number[];
  expectsName: boolean;
}

const orders = new WeakMap<Clue[], Order>();

function orderOf(clues: Clue[]): Order {
  return cached(orders, clues, () => {
    const comesFirst = ({ decisive, weight }: Clue): boolean => decisive || weight < 0;
    // Reading the wording around a node costs far more than looking at its tags.
    const costOf = ({ kind }: Clue): number => (CLUE_KINDS[kind].isWording ? 5 : 1);
    const rest = clues
      .filter((clue) => !comesFirst(clue))
      .sort((a, b) => b.weight / costOf(b) - a.weight / costOf(a));
    const weights = rest.map(({ weight }) => weight);
    return {
      first: clues.filter(comesFirst),
      rest,
      weightsLeft: [...weights.map((_, index) => sum(weights.slice(index))), 0],
      expectsName: clues.some(({ decisive }) => decisive),
    };
  });
}

/** The weight of the clues that a node has. A few clues settle most questions, so the others are counted only when needed. */
export class Vote {
  readonly node: number;
  /** It has a decisive clue. */
  readonly isNamed: boolean = false;
  private readonly scope: Scope;
  private readonly order: Order;
  private readonly factor: number;
  private weight = 0;
  private counted = 0;

  constructor(node: number, clues: Clue[], scope: Scope) {
    this.node = node;
    this.scope = scope;
    this.order = orderOf(clues);
    for (const clue of this.order.first) {
      if (!scope.has(node, clue)) continue;
      this.weight += clue.weight;
      this.isNamed ||= clue.decisive;
    }
    this.factor = this.order.expectsName && !this.isNamed ? UNNAMED : 1;
  }

  get score(): number {
    return this.upTo(Infinity);
  }

  /** The score, or `enough` if that is less. */
  upTo(enough: number): number {
    while (this.least < enough && this.counted < this.order.rest.length) this.countNext();
    return Math.min(this.least, enough);
  }

  reaches(score: number): boolean {
    while (this.least < score && this.most >= score) this.countNext();
    return this.least >= score;
  }

  beats(other: Vote): boolean {
    while (this.least <= other.most && this.most > other.least) {
      (this.counted <= other.counted ? this : other).countNext();
    }
    return this.least > other.most;
  }

  private get least(): number {
    return this.factor * this.weight;
  }

  private get most(): number {
    return this.factor * (this.weight + this.order.weightsLeft[this.counted]);
  }

  private countNext(): void {
    const clue = this.order.rest[this.counted++];
    if (this.scope.has(this.node, clue)) this.weight += clue.weight;
  }
}
