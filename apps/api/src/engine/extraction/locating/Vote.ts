import type { Ballot } from './Ballot.ts';
import type { Scope } from './Scope.ts';

/** What is left of a node's vote if it lacks the decisive clues: enough to pass only if all else fits. */
export const UNNAMED = 0.35;

/** The weight of the clues that a node has. A few clues settle most questions, so the others are counted only when needed. */
export class Vote {
  readonly node: number;
  /** It has a decisive clue. */
  readonly isNamed: boolean = false;
  private readonly scope: Scope;
  private readonly ballot: Ballot;
  private readonly factor: number;
  private weight = 0;
  private counted = 0;

  constructor(node: number, ballot: Ballot, scope: Scope) {
    this.node = node;
    this.scope = scope;
    this.ballot = ballot;
    for (const clue of this.ballot.first) {
      if (!clue.test(scope, node)) continue;
      this.weight += clue.weight;
      this.isNamed ||= clue.decisive;
    }
    this.factor = this.ballot.expectsName && !this.isNamed ? UNNAMED : 1;
  }

  get score(): number {
    return this.upTo(Infinity);
  }

  /** The score, or `enough` if that is less. */
  upTo(enough: number): number {
    while (this.least < enough && this.counted < this.ballot.rest.length) this.countNext();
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
    return this.factor * (this.weight + this.ballot.weightsLeft[this.counted]);
  }

  private countNext(): void {
    const clue = this.ballot.rest[this.counted++];
    if (clue.test(this.scope, this.node)) this.weight += clue.weight;
  }
}
