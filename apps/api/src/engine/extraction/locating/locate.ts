import type { Clue, Locator } from '../rules/Place.ts';
import { distinct } from '../statistics.ts';
import { CLUE_KINDS } from './clueKinds.ts';
import type { Scope } from './Scope.ts';

/** What is left of a node's vote if it lacks the decisive clues: enough to pass only if all else fits. */
const UNNAMED = 0.4;
/** The items of a list have at least this much of the best one's vote. */
const ITEM_SHARE = 0.6;
/** How many clues are followed to candidates in a large scope. */
const MAX_LEADS = 5;

export interface Vote {
  node: number;
  score: number;
}

export interface Outcome {
  /** In document order. */
  winners: Vote[];
  /** The best vote for any node, even if it is below the threshold. */
  highest: number;
  /** The margin of the vote, from 0 to 1: over the runner-up, or for "none" below the threshold. */
  confidence: number;
}

/** Every node that has any of the clues, with the most votes first. */
export function vote(clues: Clue[], scope: Scope): Vote[] {
  const votes = new Map<number, Vote & { isNamed: boolean }>();
  scope.tally(clues, leadsOf(clues)).forEach((nodes, index) => {
    const { weight, decisive } = clues[index];
    for (const node of nodes) {
      let own = votes.get(node);
      if (!own) votes.set(node, (own = { node, score: 0, isNamed: false }));
      own.score += weight;
      own.isNamed ||= decisive;
    }
  });
  const expectsName = clues.some(({ decisive }) => decisive);
  for (const own of votes.values()) if (expectsName && !own.isNamed) own.score *= UNNAMED;
  return [...votes.values()].sort((a, b) => b.score - a.score || a.node - b.node);
}

/** Finds again what `describe` described. */
export function locate({ clues, threshold, many }: Locator, scope: Scope): Outcome {
  const votes = vote(clues, scope);
  const highest = votes[0]?.score ?? 0;
  if (highest < threshold) return { winners: [], highest, confidence: 1 - highest / threshold };
  const least = Math.max(threshold, ITEM_SHARE * highest);
  const winners = many ? votes.filter(({ score }) => score >= least) : [votes[0]];
  const margin = 1 - (votes[winners.length]?.score ?? 0) / winners[winners.length - 1].score;
  const confidence = Math.min(1, highest) * Math.sqrt(Math.min(1, 2 * margin));
  return { winners: winners.sort((a, b) => a.node - b.node), highest, confidence };
}

const knownLeads = new WeakMap<Clue[], Clue[]>();

/** The weightiest clues that can be searched for, each of a kind of its own where there is a choice. */
function leadsOf(clues: Clue[]): Clue[] {
  let leads = knownLeads.get(clues);
  if (!leads) {
    const seekable = clues.filter(({ kind }) => CLUE_KINDS[kind].seek);
    leads = [...new Set([...distinct(seekable, ({ kind }) => kind), ...seekable])].slice(0, MAX_LEADS);
    knownLeads.set(clues, leads);
  }
  return leads;
}
