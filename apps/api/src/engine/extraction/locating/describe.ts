import type { Clue, Locator } from '../rules/Place.ts';
import { best, distinct, groupBy, mean, share, spread, sum, top } from '../statistics.ts';
import { CLUE_KIND_NAMES, CLUE_KINDS, type ClueKind } from './clueKinds.ts';
import { vote } from './locate.ts';
import type { Scope, Sign } from './Scope.ts';
import { labelBefore, looksLikeLabel, wordingIn } from './textClues.ts';

/** A scope, and the nodes in it that are the right answer: none if the value is absent, `null` if unknown. */
export interface Lesson {
  scope: Scope;
  nodes: number[] | null;
  /** Nodes that something else rules out, and that the clues need not tell from the right ones. */
  ignores?: (node: number) => boolean;
}

/** Clues are collected from this many right answers, and weighed on all. */
const MAX_DESCRIBED = 8;
const MAX_CLUES_OF_A_KIND = 4;
/** A clue with less of the vote than this never changes the answer. */
const LEAST_WEIGHT = 0.008;
/** A node with less of the vote than this has too little in common with the right answers. */
const LEAST_THRESHOLD = 0.3;
const HIGHEST_THRESHOLD = 0.9;
/** A decisive clue holds for nearly every right answer, and for nearly nothing else. */
const NEARLY_ALL = 0.9;
/** Wording seen in only one record, and not set out as a label, is probably that record's data. */
const UNCONFIRMED_WORDING = 0.15;
/** What a clue keeps of its weight when no unlabelled record has it: the value may simply be absent there. */
const UNSEEN = 0.35;

/** Describes the right answers by their clues, each weighed by how well it singles them out. */
export function describe(
  lessons: Lesson[],
  many: boolean,
  kinds: readonly ClueKind[] = CLUE_KIND_NAMES,
): Locator {
  const answers = lessons.flatMap(({ scope, nodes }) => (nodes ?? []).map((node) => ({ scope, node })));
  const described = spread(answers, MAX_DESCRIBED);
  const usable = kinds.filter((kind) => !(many && CLUE_KINDS[kind].isRank));
  const signs = usable.flatMap((kind) =>
    [...new Set(described.flatMap(({ scope, node }) => scope.read(kind, node)))].map((value) => ({
      kind,
      value,
    })),
  );
  const isLabelled = described.every(({ scope, node }) =>
    looksLikeLabel(scope.page, labelBefore(scope, node)),
  );
  const tallies = lessons.map(({ scope }) => scope.tally(signs));
  const weighed = signs.map((sign, index) => {
    const evidence = evidenceFor(
      lessons,
      tallies.map((tally) => tally[index]),
      many,
    );
    return weigh(sign, evidence, isLabelled);
  });
  const clues = normalised(groupBy(weighed, ({ kind }) => kind).flatMap(shareWeight), described);
  return { clues, threshold: thresholdFor(clues, lessons, many), many };
}

interface Evidence {
  /** The share of the right answers that have the clue. */
  recall: number;
  /** The share of the nodes with the clue that are right. */
  precision: number;
  /** The share of the unlabelled scopes in which some node has it; 1 if there are none. */
  presence: number;
  /** The number of scopes that have it. */
  scopes: number;
}

function evidenceFor(lessons: Lesson[], holders: number[][], many: boolean): Evidence {
  let [answers, hits, unlabelled, present, scopes, precision, judged] = [0, 0, 0, 0, 0, 0, 0];
  lessons.forEach(({ nodes, ignores }, index) => {
    const found = ignores ? holders[index].filter((node) => !ignores(node)) : holders[index];
    if (nodes) answers += nodes.length;
    else unlabelled++;
    if (found.length === 0) return;
    scopes++;
    if (!nodes) present++;
    if (!nodes && many) return;
    const right = nodes ? countShared(found, nodes) : 1;
    if (nodes) hits += right;
    precision += right / found.length;
    judged++;
  });
  const presence = unlabelled === 0 ? 1 : present / unlabelled;
  return { recall: hits / answers, precision: precision / (judged || 1), presence, scopes };
}

/** Both lists are in document order. */
function countShared(these: number[], those: number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < these.length && j < those.length;) {
    if (these[i] === those[j]) shared++;
    if (these[i] <= those[j]) i++;
    else j++;
  }
  return shared;
}

function weigh(sign: Sign, { recall, precision, presence, scopes }: Evidence, isLabelled: boolean): Clue {
  const { kind, value } = sign;
  const { trust, isWording } = CLUE_KINDS[kind];
  const isLabel =
    kind === 'column' || (kind === 'label' && isLabelled) || (isWording && /[:：]$/.test(value));
  const belief = isWording && !isLabel && scopes < 2 ? UNCONFIRMED_WORDING : 1;
  const weight = trust * belief * recall ** 2 * precision * (UNSEEN + (1 - UNSEEN) * presence);
  const isTemplate = kind === 'label' && scopes > 1 && presence > 0.5 && /\p{L}/u.test(wordingIn(value));
  const names = kind === 'mark' || kind === 'path' || (kind !== 'follower' && (isLabel || isTemplate));
  return { ...sign, weight, decisive: Boolean(names) && recall >= NEARLY_ALL && precision >= NEARLY_ALL };
}

/** Clues of one kind are far from independent, so together they count only as much as the best of them. */
function shareWeight(ofOneKind: Clue[]): Clue[] {
  const kept = top(ofOneKind, MAX_CLUES_OF_A_KIND, ({ weight }) => weight);
  const total = sum(kept.map(({ weight }) => weight ** 2)) || 1;
  return kept.map((clue) => ({ ...clue, weight: (kept[0].weight * clue.weight ** 2) / total }));
}

function normalised(clues: Clue[], answers: { scope: Scope; node: number }[]): Clue[] {
  const held = (clue: Clue): number =>
    share(answers, ({ scope, node }) => scope.read(clue.kind, node).includes(clue.value));
  const typical = sum(clues.map((clue) => clue.weight * held(clue))) || 1;
  return clues
    .map((clue) => ({ ...clue, weight: Number((clue.weight / typical).toFixed(3)) }))
    .filter(({ weight }) => weight >= LEAST_WEIGHT)
    .sort((a, b) => b.weight - a.weight);
}

/** The lowest threshold that best parts the right answers from the nodes that would be given in their absence. */
function thresholdFor(clues: Clue[], lessons: Lesson[], many: boolean): number {
  if (!many && lessons.every(({ nodes }) => nodes?.length !== 0)) return LEAST_THRESHOLD;
  const right: number[] = [];
  const wrong: number[] = [];
  for (const { scope, nodes, ignores } of lessons) {
    if (!nodes) continue;
    const answers = new Set(nodes);
    const votes = vote(clues, scope).filter(({ node }) => !ignores?.(node));
    for (const { node, score } of many ? votes : votes.slice(0, 1)) {
      if (answers.has(node)) right.push(score);
      else if (score >= LEAST_THRESHOLD && (many || answers.size === 0)) wrong.push(score);
    }
  }
  const rightScores = distinct(right, (score) => score).sort((a, b) => a - b);
  const justAbove = (score: number): number =>
    mean([score, rightScores.find((own) => own > score + 0.01) ?? 1]);
  const candidates = [LEAST_THRESHOLD, ...[...new Set(wrong)].sort((a, b) => a - b).map(justAbove)];
  const errors = (threshold: number): number =>
    right.filter((score) => score < threshold).length + wrong.filter((score) => score >= threshold).length;
  const chosen = best(spread(candidates, 50), (threshold) => -errors(threshold)) ?? LEAST_THRESHOLD;
  return Number(Math.min(chosen, HIGHEST_THRESHOLD).toFixed(3));
}
