import { distinct, groupBy } from '../../collections.ts';
import { best, countEach, mean, share, spread, sum, top } from '../../statistics.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { ANY_BLOCK } from '../page/runs.ts';
import type { Clue, Locator } from './Locator.ts';
import { CLUE_KIND_NAMES, CLUE_KINDS, type ClueKind } from './clueKinds.ts';
import { labelBefore, looksLikeLabel, mayLabel, opensPair } from './labels.ts';
import { vote } from './locate.ts';
import type { Scope, Sign } from './Scope.ts';
import { LONG_NUMBER, NO_DIGITS, NO_LETTERS, NO_LONG_NUMBER } from './textClues.ts';
import { withTwins } from './twins.ts';

/** A scope, and the nodes in it that are the right answer: none if the value is absent, `null` if unknown. */
export interface Lesson {
  scope: Scope;
  nodes: number[] | null;
  /** Nodes that something else rules out, and that the clues need not tell from the right ones. */
  ignores?: (node: number) => boolean;
}

interface Answer {
  scope: Scope;
  node: number;
}

/** Clues are collected from this many right answers, and weighed on all. */
const MAX_DESCRIBED = 8;
/** Among more answers than this, a wording that only one has is its own data. */
const MANY_ANSWERS = 4;
const MAX_CLUES_OF_A_KIND = 4;
/** A clue with less of the vote than this never changes the answer. */
const MIN_WEIGHT = 0.008;
/** A node with less of the vote than this has too little in common with the right answers. */
const MIN_THRESHOLD = 0.3;
const HIGHEST_THRESHOLD = 0.85;
/** A decisive clue holds for nearly every right answer, and for nearly nothing else. */
const NEARLY_ALL = 0.9;
/** Wording that is not set out as a label may be data: probably so, if only one record has it. */
const RECURRING_WORDING = 0.45;
const UNCONFIRMED_WORDING = 0.08;
/** What a clue keeps of its weight when no unlabelled record has it: the value may simply be absent there. */
const UNSEEN = 0.35;
/** Few texts have the shape of three numbers and their signs by chance. */
const RARE_SHAPE = 3;
const UNFAVOURED = 0.35;
/** Too little to outvote a node that fits in every other way: a price may be "on request". */
export const OBJECTION = -0.3;

/** A line may open with text in one record and with a tag in the next, so it is known by its place. */
const LINE_CLUES: ClueKind[] = ['label', 'section', 'opening', 'line', 'previous', 'mark', 'column'];

/** Describes values that run on from their first node up to `until`. */
export function describeValues(lessons: Lesson[], many: boolean, until: string[] | null): Locator {
  const opensLines = lessons.every(({ scope, nodes }) =>
    (nodes ?? []).every((node) => scope.page.line(node) > 0),
  );
  const isLine = !many && until?.includes(ANY_BLOCK) && opensLines;
  const locator = describe(lessons, many, CLUE_KIND_NAMES, isLine ? LINE_CLUES : CLUE_KIND_NAMES);
  const standsAlone = ({ scope, nodes }: Lesson): boolean =>
    (nodes ?? []).every((node) => withTwins(scope, node).length === 1);
  return !many && until === null && lessons.every(standsAlone) ? { ...locator, takesTwins: true } : locator;
}

/** Describes the right answers by their clues, each weighed by how well it singles them out. */
export function describe(
  lessons: Lesson[],
  many: boolean,
  kinds: readonly ClueKind[] = CLUE_KIND_NAMES,
  favoured = kinds,
): Locator {
  const answers = lessons.flatMap(({ scope, nodes }) => (nodes ?? []).map((node) => ({ scope, node })));
  const described = spread(answers, MAX_DESCRIBED);
  const usable = kinds.filter((kind) => !(many && CLUE_KINDS[kind].isRank));
  const signs = usable.flatMap((kind) => signsOf(kind, described));
  const labels = described.map(({ scope, node }) => ({
    page: scope.page,
    node,
    text: labelBefore(scope, node),
  }));
  const isLabelled = labels.every(
    ({ page, text }) => looksLikeLabel(page, text) || (lessons.length === 1 && opensPair(page, text)),
  );
  const mayBeLabelled = labels.every(({ page, text, node }) => mayLabel(page, text, node));
  // Words with no colon may be a neighbour's value that the examples happen to share, unless all records have them.
  const isPair = labels.every(({ page, text }) => opensPair(page, text));
  const tallies = lessons.map(({ scope }) =>
    scope.tally(signs, scope.isSmall ? null : scope.candidates(signs, many)),
  );
  const separating = new Set<string>();
  const weighed = signs.map((sign, index) => {
    const evidence = evidenceFor(
      lessons,
      tallies.map((tally) => tally[index]),
      many,
    );
    if (evidence.recall === 1 && evidence.precision >= NEARLY_ALL) separating.add(sign.value);
    const clue = weigh(
      sign,
      evidence,
      isLabelled || (mayBeLabelled && evidence.scopes > 1 && (isPair || evidence.presence >= NEARLY_ALL)),
    );
    // A label that the page uses again elsewhere does not single the value out, but nothing is the value without it.
    if (sign.kind === 'label' && isLabelled && !many && evidence.recall === 1 && !clue.decisive)
      return { ...clue, decisive: true, shared: true as const };
    // A value that is known to lack a class must not be lost for lacking it.
    const isLacked = sign.kind === 'mark' && !many && evidence.recall < 1;
    return favoured.includes(sign.kind)
      ? { ...clue, decisive: clue.decisive && !isLacked }
      : { ...clue, weight: clue.weight * UNFAVOURED, decisive: false };
  });
  const shared = groupBy(withNamesFirst(weighed, isLabelled || isPair), ({ kind }) => kind).flatMap(
    shareWeight,
  );
  const clues = [...normalised(shared, described), ...objections(described)];
  const threshold = thresholdFor(clues, lessons, many);
  if (!many || threshold < HIGHEST_THRESHOLD) return { clues, threshold, many };
  // Rows that open records may differ from the rows between them in one small clue, which must then decide.
  const strict = clues.map((clue) => ({ ...clue, decisive: separating.has(clue.value) }));
  return { clues: strict, threshold: thresholdFor(strict, lessons, many), many };
}

function signsOf(kind: ClueKind, answers: Answer[]): Sign[] {
  const counts = countEach(answers.flatMap(({ scope, node }) => scope.read(kind, node)));
  const least = CLUE_KINDS[kind].isWording && answers.length > MANY_ANSWERS ? 2 : 1;
  return [...counts]
    .filter(([value, count]) => count >= least && value !== NO_LETTERS)
    .map(([value]) => ({ kind, value }));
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
  const isNear = kind === 'opening' || (kind === 'section' && !/>.*>/.test(value));
  const endsInColon = isNear && /[:：]$/.test(value);
  const isLabel = kind === 'column' || (kind === 'label' && isLabelled) || endsInColon;
  const belief = !isWording || isLabel ? 1 : scopes > 1 ? RECURRING_WORDING : UNCONFIRMED_WORDING;
  const rarity = kind === 'form' && /\| [^a]*9[^a9]+9[^a9]+9[^a]*$/.test(value) ? RARE_SHAPE : 1;
  const weight = trust * belief * rarity * recall ** 2 * precision * (UNSEEN + (1 - UNSEEN) * presence);
  const names = isLabel || kind === 'mark' || kind === 'path';
  return { kind, value, weight, decisive: names && recall >= NEARLY_ALL && precision >= NEARLY_ALL };
}

/** Where a label or its own class names the node, being alone on its path does not: another field may stand there. */
function withNamesFirst(clues: Clue[], isSetOutAsLabel: boolean): Clue[] {
  const isName = ({ kind, value }: Clue): boolean =>
    CLUE_KINDS[kind].isWording ?? (kind === 'mark' && !value.includes('>'));
  const names = clues.filter((clue) => clue.decisive && isName(clue));
  const hasLabel = names.some(({ kind }) => kind !== 'mark' && (kind !== 'label' || isSetOutAsLabel));
  const yields = (clue: Clue): boolean =>
    !isName(clue) && (hasLabel || (names.length > 0 && clue.kind === 'path'));
  return clues.map((clue) => (clue.decisive && yields(clue) ? { ...clue, decisive: false } : clue));
}

/** A text with no digit is probably no number, price or date, and a bare figure no name. Still less is a short number a telephone's. */
function objections(answers: Answer[]): Clue[] {
  const texts = answers.map(({ scope: { page }, node }) => page.text(node));
  const against = (value: string, weight = OBJECTION): Clue[] => [
    { kind: 'form', value, weight, decisive: false },
  ];
  if (texts.every((text) => LONG_NUMBER.test(text) && !/\p{L}{2}/u.test(text)))
    return against(NO_LONG_NUMBER, 2 * OBJECTION);
  if (texts.every((text) => /number|money|date/.test(tokenClass(text)))) return against(NO_DIGITS);
  return texts.every((text) => /^\D+$/.test(text)) ? against(NO_LETTERS) : [];
}

/** Clues of one kind are far from independent, so together they count only as much as the best of them. */
function shareWeight(ofOneKind: Clue[]): Clue[] {
  const kept = top(ofOneKind, MAX_CLUES_OF_A_KIND, ({ weight }) => weight);
  const total = sum(kept.map(({ weight }) => weight ** 2)) || 1;
  return kept.map((clue) => ({ ...clue, weight: (kept[0].weight * clue.weight ** 2) / total }));
}

function normalised(clues: Clue[], answers: Answer[]): Clue[] {
  const held = (clue: Clue): number =>
    share(answers, ({ scope, node }) => scope.read(clue.kind, node).includes(clue.value));
  const typical = sum(clues.map((clue) => clue.weight * held(clue))) || 1;
  return clues
    .map((clue) => ({ ...clue, weight: Number((clue.weight / typical).toFixed(3)) }))
    .filter(({ weight }) => weight >= MIN_WEIGHT)
    .sort((a, b) => b.weight - a.weight);
}

/** The lowest threshold that best parts the right answers from the nodes that would be given in their absence. */
function thresholdFor(clues: Clue[], lessons: Lesson[], many: boolean): number {
  if (!many && lessons.every(({ nodes }) => nodes?.length !== 0)) return MIN_THRESHOLD;
  const right: number[] = [];
  const wrong: number[] = [];
  for (const { scope, nodes, ignores } of lessons) {
    if (!nodes) continue;
    const answers = new Set(nodes);
    const votes = vote({ clues, many }, scope);
    for (const { node, score } of many ? votes : votes.slice(0, 1)) {
      if (ignores?.(node)) continue;
      if (answers.has(node)) right.push(score);
      else if (score >= MIN_THRESHOLD && (many || answers.size === 0)) wrong.push(score);
    }
  }
  const rightScores = distinct(right, (score) => score).sort((a, b) => a - b);
  const justAbove = (score: number): number =>
    mean([score, rightScores.find((own) => own > score + 0.01) ?? 1]);
  const candidates = [MIN_THRESHOLD, ...[...new Set(wrong)].sort((a, b) => a - b).map(justAbove)];
  const errors = (threshold: number): number =>
    right.filter((score) => score < threshold).length + wrong.filter((score) => score >= threshold).length;
  const chosen = best(spread(candidates, 50), (threshold) => -errors(threshold)) ?? MIN_THRESHOLD;
  return Number(Math.min(chosen, HIGHEST_THRESHOLD).toFixed(3));
}
