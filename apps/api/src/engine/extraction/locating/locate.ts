import { ballotOf, type Ballot } from './Ballot.ts';
import type { Clue, Locator } from './Locator.ts';
import type { Scope } from './Scope.ts';
import { Vote } from './Vote.ts';

/** Unless they are named, the items of a list have at least this much of the best one's vote. */
const ITEM_SHARE = 0.6;
/** With this vote no other node is likely to do better. */
const NO_DOUBT = 0.85;
const NO_DOUBT_IF_NAMED = 0.6;
/** No one clue can be trusted to lead to every item of a list. */
const MANY_LEADS = 2;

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
  return byScore(fullVote(ballotOf(locator.clues), locator.many, scope));
}

/** Finds again what `describe` described. */
export function locate(locator: Locator, scope: Scope): Outcome {
  const { threshold, many } = locator;
  const ballot = ballotOf(locator.clues);
  const votes = quickVote(ballot, many, scope) ?? fullVote(ballot, many, scope);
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

function fullVote(ballot: Ballot, many: boolean, scope: Scope): Vote[] {
  return votesBy(scope.isSmall ? ballot.nearLeads : ballot.leads, ballot, many, scope);
}

/** Follows only the first leads, which is enough if they point to a node that leaves no doubt. */
function quickVote(ballot: Ballot, many: boolean, scope: Scope): Vote[] | undefined {
  const { leads } = ballot;
  if (scope.isSmall && (many || leads[0]?.kind !== 'position')) return undefined;
  for (const count of scope.isSmall ? [1] : many ? [MANY_LEADS] : [1, 2]) {
    const votes = votesBy(leads.slice(0, count), ballot, many, scope);
    const leader = leaderOf(votes);
    if (leader?.reaches(leader.isNamed ? NO_DOUBT_IF_NAMED : NO_DOUBT)) return votes;
  }
  return undefined;
}

function votesBy(leads: Clue[], ballot: Ballot, many: boolean, scope: Scope): Vote[] {
  return scope.candidates(leads, many).map((node) => new Vote(node, ballot, scope));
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
