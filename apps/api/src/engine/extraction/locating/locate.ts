import { cached, distinct } from '../../collections.ts';
import type { Clue, Locator } from './Locator.ts';
import { CLUE_KINDS, type ClueKind } from './clueKinds.ts';
import type { Scope } from './Scope.ts';

/** What is left of a node's vote if it lacks the decisive clues: enough to pass only if all else fits. */
export const UNNAMED = 0.35;
/** Unless they are named, the items of a list have at least this much of the best one's vote. */
const ITEM_SHARE = 0.6;
/** With this vote no other node is likely to do better. */
const NO_DOUBT = 0.85;
const NO_DOUBT_IF_NAMED = 0.6;
/** How many clues are followed to candidates in a large scope. */
const MAX_LEADS = 5;
/** No one clue can be trusted to lead to every item of a list. */
const MANY_LEADS = 2;
const NEAR_LEADS = new Set<ClueKind>(['mark', 'path', 'position', 'line']);

export interface Vote {
  node: number;
  score: number;
  /** It has a decisive clue. */
  isNamed: boolean;
}

export interface Outcome {
  /** In document order. */
  winners: Vote[];
  /** The best vote for any node, even if it is below the threshold. */
  highest: number;
  /** The margin of the vote, from 0 to 1: over the runner-up, or for "none" below the threshold. */
  confidence: number;
}

/** The nodes that the leads point to, with the most votes first. */
export function vote({ clues, many }: Pick<Locator, 'clues' | 'many'>, scope: Scope): Vote[] {
  const leads = scope.isSmall ? nearLeadsOf(clues) : leadsOf(clues);
  return voteAmong(scope.candidates(leads, many), clues, scope);
}

function voteAmong(candidates: number[], clues: Clue[], scope: Scope): Vote[] {
  const expectsName = clues.some(({ decisive }) => decisive);
  const votes: Vote[] = [];
  for (const node of candidates) {
    let [score, isNamed] = [0, false];
    for (const clue of clues) {
      if (!scope.has(node, clue)) continue;
      score += clue.weight;
      isNamed ||= clue.decisive;
    }
    votes.push({ node, score: expectsName && !isNamed ? score * UNNAMED : score, isNamed });
  }
  return votes.sort((a, b) => b.score - a.score || a.node - b.node);
}

/** Finds again what `describe` described. */
export function locate(locator: Locator, scope: Scope): Outcome {
  const { threshold, many } = locator;
  const votes = quickVote(locator, scope) ?? vote(locator, scope);
  const highest = votes[0]?.score ?? 0;
  if (highest < threshold) return { winners: [], highest, confidence: 1 - highest / threshold };
  const least = Math.max(threshold, ITEM_SHARE * highest);
  const winners = many
    ? votes.filter(({ score, isNamed }) => score >= (isNamed ? threshold : least))
    : [votes[0]];
  const margin = 1 - (votes[winners.length]?.score ?? 0) / winners[winners.length - 1].score;
  const confidence = Math.min(1, highest) * Math.sqrt(Math.min(1, 2 * margin));
  return { winners: winners.sort((a, b) => a.node - b.node), highest, confidence };
}

/** Follows only the first leads, which is enough if they point to a node that leaves no doubt. */
function quickVote({ clues, many }: Locator, scope: Scope): Vote[] | undefined {
  const leads = leadsOf(clues);
  if (scope.isSmall && (many || leads[0]?.kind !== 'position')) return undefined;
  for (const count of scope.isSmall ? [1] : many ? [MANY_LEADS] : [1, 2]) {
    const votes = voteAmong(scope.candidates(leads.slice(0, count), many), clues, scope);
    if (votes.length > 0 && votes[0].score >= (votes[0].isNamed ? NO_DOUBT_IF_NAMED : NO_DOUBT)) return votes;
  }
  return undefined;
}

const knownLeads = new WeakMap<Clue[], Clue[]>();
const knownNearLeads = new WeakMap<Clue[], Clue[]>();

/** In a small scope any clue can be followed: all that name the node or say where it stands. */
function nearLeadsOf(clues: Clue[]): Clue[] {
  return cached(knownNearLeads, clues, () => {
    const leads = clues.filter(
      ({ kind, weight, decisive }) => decisive || (weight > 0 && NEAR_LEADS.has(kind)),
    );
    return leads.length > 0 ? leads : clues;
  });
}

/** The position, which costs no search; then a decisive clue; then the weightiest that can be searched for, of different kinds. */
function leadsOf(clues: Clue[]): Clue[] {
  let leads = knownLeads.get(clues);
  if (!leads) {
    const seekable = clues.filter(({ kind, weight }) => weight > 0 && CLUE_KINDS[kind].seek);
    const cheapest = seekable.filter(({ kind }) => kind === 'position').slice(0, 1);
    leads = [
      ...new Set([
        ...cheapest,
        ...seekable.filter(({ decisive }) => decisive).slice(0, 1),
        ...distinct(seekable, ({ kind }) => kind),
        ...seekable,
      ]),
    ].slice(0, MAX_LEADS);
    knownLeads.set(clues, leads);
  }
  return leads;
}
