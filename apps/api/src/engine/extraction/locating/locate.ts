import { cached, distinct } from '../../collections.ts';
import type { Clue, Locator } from './Locator.ts';
import { CLUE_KINDS, type ClueKind } from './clueKinds.ts';
import type { Scope } from './Scope.ts';
import { Vote } from './Vote.ts';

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

/** How sure a finding is. Rows need little of this, so it is worked out only when asked for. */
export interface Certainty {
  /** The best vote for any node, even if it is below the threshold; or `enough`, if that is less. */
  highest: (enough?: number) => number;
  /** The margin of the vote, from 0 to 1: over the runner-up, or for "none" below the threshold. */
  confidence: () => number;
}

export interface Outcome extends Certainty {
  /** In document order. */
  winners: Vote[];
}

/** The nodes that the leads point to, with the most votes first. */
export function vote(locator: Pick<Locator, 'clues' | 'many'>, scope: Scope): Vote[] {
  return byScore(fullVote(locator, scope));
}

/** Finds again what `describe` described. */
export function locate(locator: Locator, scope: Scope): Outcome {
  const { threshold, many } = locator;
  const votes = quickVote(locator, scope) ?? fullVote(locator, scope);
  const leader = leaderOf(votes);
  const highest = (enough = Infinity): number => leader?.upTo(enough) ?? 0;
  if (!leader?.reaches(threshold))
    return { winners: [], highest, confidence: () => 1 - highest() / threshold };
  const isItem = (own: Vote): boolean =>
    own.reaches(own.isNamed ? threshold : Math.max(threshold, ITEM_SHARE * leader.score));
  const winners = many ? votes.filter(isItem) : [leader];
  const confidence = (): number => {
    const margin =
      1 - (byScore(votes)[winners.length]?.score ?? 0) / byScore(winners)[winners.length - 1].score;
    return highest(1) * Math.sqrt(Math.min(1, 2 * margin));
  };
  return { winners, highest, confidence };
}

function fullVote({ clues, many }: Pick<Locator, 'clues' | 'many'>, scope: Scope): Vote[] {
  const leads = scope.isSmall ? nearLeadsOf(clues) : leadsOf(clues);
  return scope.candidates(leads, many).map((node) => new Vote(node, clues, scope));
}

/** Follows only the first leads, which is enough if they point to a node that leaves no doubt. */
function quickVote({ clues, many }: Locator, scope: Scope): Vote[] | undefined {
  const leads = leadsOf(clues);
  if (scope.isSmall && (many || leads[0]?.kind !== 'position')) return undefined;
  for (const count of scope.isSmall ? [1] : many ? [MANY_LEADS] : [1, 2]) {
    const votes = scope.candidates(leads.slice(0, count), many).map((node) => new Vote(node, clues, scope));
    const leader = leaderOf(votes);
    if (leader?.reaches(leader.isNamed ? NO_DOUBT_IF_NAMED : NO_DOUBT)) return votes;
  }
  return undefined;
}

/** The first of those with the highest score. */
function leaderOf(votes: Vote[]): Vote | undefined {
  let leader = votes.at(0);
  for (const own of votes) if (leader && own !== leader && own.beats(leader)) leader = own;
  return leader;
}

function byScore(votes: Vote[]): Vote[] {
  return votes.toSorted((a, b) => b.score - a.score || a.node - b.node);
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
