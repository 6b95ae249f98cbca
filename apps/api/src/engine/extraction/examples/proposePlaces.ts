import { HEADINGS } from '../../html/index.ts';
import type { Span } from '../../Page.ts';
import { lexemesOf } from '../encoding/encodeText.ts';
import { tokenize } from '../locating/applyCut.ts';
import { describeValues, type Lesson } from '../locating/describe.ts';
import { describeCut } from '../locating/describeCut.ts';
import { jointsCut } from '../locating/jointsCut.ts';
import { locate, vote } from '../locating/locate.ts';
import { Scope } from '../locating/Scope.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { lineage } from '../page/NodeRange.ts';
import { structuredData } from '../page/structuredData.ts';
import type { Cut, Locator, NodePlace, Place } from '../rules/Place.ts';
import { excerptAt } from '../rules/readSlots.ts';
import { best } from '../statistics.ts';
import { answerIn, holdersOf, type Holder } from './holdersOf.ts';
import { isSameValue, TextSearch } from './TextSearch.ts';

/** A training record. */
export interface Context {
  record: Excerpt;
  scope: Scope;
}

export function contextOf(record: Excerpt): Context {
  return { record, scope: new Scope(record.page, record.range) };
}

/** A record for which a person gave the values of a field. */
export interface Labelled extends Context {
  values: string[];
  /** Where the first of them is in the source, if the person pointed at it. */
  at?: Span;
  /** Those that no place gives yet. */
  missing: string[];
}

/** How many of the best votes are searched for another example's value. */
const MAX_VOTES_SEARCHED = 40;
const LEAST_VOTE = 0.1;
/** A further item of a list resembles the first at least this much. */
const LEAST_ITEM_VOTE = 0.3;

/** The places that could give a value of `seed`, each trained on all the examples that it can explain. */
export function proposePlaces(seed: Labelled, labelled: Labelled[], others: Context[]): Place[] {
  const [value] = seed.missing;
  const { page, range, source } = seed.record;
  if (source === 'part') {
    const cut = cutFor(
      labelled.map((own) => ({ text: own.record.text, own })),
      others.map(({ record }) => record.text),
    );
    return [{ kind: 'text', cut: cut ?? { encoding: null, start: null, end: null, separators: null } }];
  }
  const isList = labelled.some(({ values }) => values.length > 1);
  const nodes = holdersOf(seed.scope, value, value === seed.values[0] ? seed.at : undefined).flatMap(
    (holder) => {
      const parent = page.document.parent(holder.node);
      const name = page.document.name(holder.node);
      const mayRepeat = isList || /^(a|li)$/.test(name) || (name === 'p' && parent < range.from);
      return (mayRepeat ? [false, true] : [false]).map((many) =>
        nodePlace(holder, many, seed, labelled, others),
      );
    },
  );
  const data = [...structuredData(page)].filter(([, excerpts]) =>
    excerpts.some(({ text }) => isSameValue(text, value)),
  );
  const before = TextSearch.of(page)
    .occurrences(value)
    .findLast(({ to }) => to <= range.from);
  const above = before && nodes.length === 0 ? lineage(page.document, before.from).slice(1, 4) : [];
  const headings = above.filter((node) => isSameValue(page.text(node), value));
  const heading = best(
    headings,
    (node) => Number(HEADINGS.includes(page.document.name(node))) + page.marks(node).length,
  );
  return [
    ...nodes,
    ...data.map(([path]): Place => ({ kind: 'data', path })),
    ...(heading === undefined ? [] : [{ kind: 'heading', element: page.kind(heading) } as const]),
  ];
}

function nodePlace(
  holder: Holder,
  many: boolean,
  seed: Labelled,
  labelled: Labelled[],
  others: Context[],
): NodePlace {
  const { until, attribute } = holder;
  const textAt = (node: number, { scope }: Context): string => excerptAt(holder, node, scope).text;
  const unlabelled = others.map(({ scope }): Lesson => ({ scope, nodes: null }));
  const describe = (lessons: Lesson[]): Locator => describeValues([...lessons, ...unlabelled], many, until);
  const guess = (own: Labelled): Lesson => ({ scope: own.scope, nodes: own === seed ? [holder.node] : null });
  const { clues } = describe(labelled.map(guess));
  const lessons = labelled.map((own): Lesson => {
    if (own.values.length === 0) return { scope: own.scope, nodes: [] };
    const votes = vote({ clues, many }, own.scope)
      .slice(0, MAX_VOTES_SEARCHED)
      .filter(({ score }) => score >= (many ? LEAST_ITEM_VOTE : LEAST_VOTE));
    const holding = (values: string[]): number[] => {
      const held = ({ node, score }: (typeof votes)[number]): number =>
        Math.max(
          ...values.map((value) =>
            answerIn(textAt(node, own), value)
              ? score + value.length / textAt(node, own).length / 2
              : -Infinity,
          ),
        );
      const winner = best(votes, held);
      return winner ? [winner.node] : [];
    };
    const first = own === seed ? [holder.node] : [];
    const further = many
      ? own.missing.slice(first.length).flatMap((value) => holding([value]))
      : first.length > 0
        ? []
        : holding(own.missing);
    const nodes = [...new Set([...first, ...further])].sort((a, b) => a - b);
    return { scope: own.scope, nodes: nodes.length > 0 ? nodes : null };
  });
  const locator = describe(lessons);
  const texts = labelled.flatMap((own, index) => {
    const found =
      own.values.length === 0
        ? locate(locator, own.scope).winners.map(({ node }) => node)
        : lessons[index].nodes;
    return (found ?? []).map((node) => ({ text: textAt(node, own), own }));
  });
  const otherTexts = (): string[] =>
    others.flatMap((other) => locate(locator, other.scope).winners.map(({ node }) => textAt(node, other)));
  const isAddress = attribute === 'href' || attribute === 'src';
  const isWhole =
    isAddress ||
    texts.every(
      ({ text, own }) => own.values.length === 0 || own.values.some((value) => isSameValue(text, value)),
    );
  if (isWhole) return { kind: 'node', locator, until, attribute, cut: null };
  // Where a cut can tell that the value is absent, the text that lacks it is still the right one to look in.
  const lenient = describe(
    lessons.map((lesson) => (lesson.nodes?.length === 0 ? { ...lesson, nodes: null } : lesson)),
  );
  const lacking = labelled
    .filter(({ values }) => values.length === 0)
    .flatMap((own) =>
      locate(lenient, own.scope).winners.map(({ node }) => ({ text: textAt(node, own), own })),
    );
  return {
    kind: 'node',
    locator: lenient,
    until,
    attribute,
    cut: cutFor([...texts.filter(({ own }) => own.values.length > 0), ...lacking], otherTexts()),
  };
}

/** The cut that gives each text's values. Several in one text are a list, parted by what lies between them. */
function cutFor(texts: { text: string; own: Labelled }[], others: string[]): Cut | null {
  const separators = new Set<string>();
  const lessons = texts.map(({ text, own }) => {
    const spans = own.missing
      .flatMap((value) => answerIn(text, value) ?? [])
      .sort((a, b) => a.start - b.start || b.end - a.end);
    let answer: Span | null = spans[0] ?? null;
    for (const span of spans.slice(1)) {
      const between = answer && span.start >= answer.end ? lexemesOf(text.slice(answer.end, span.start)) : [];
      if (!answer || between.length === 0 || between.length > 2) break;
      for (const token of between) separators.add(token.text);
      answer = { start: answer.start, end: span.end };
    }
    return { ...tokenize(text, null), answer };
  });
  if (lessons.every(({ answer }) => answer === null)) return null;
  const base = { encoding: null, separators: separators.size > 0 ? [...separators] : null };
  const cut = describeCut(
    lessons,
    others.map((text) => tokenize(text, null)),
    base,
  );
  const isOpenedByWord = texts.every(({ text }) => /^[\p{L}\d]/u.test(text));
  return cut.start === null && isOpenedByWord ? { ...cut, start: jointsCut(others)?.start ?? null } : cut;
}
