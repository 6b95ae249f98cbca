import { distinct } from '../../collections.ts';
import { isThing, literalsAt, valuesAt, type Literal, type Thing, type Value } from '../../declared/index.ts';
import { HEADINGS } from '../../html/index.ts';
import { share } from '../../statistics.ts';
import type { Parsed, Shown } from '../Answer.ts';
import { logShare } from '../model/Clue.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import { likeness, spelling } from '../page/spelling.ts';
import type { Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';
import { listClaimsAt, listOf, plainOf, type Paths } from './claimsAt.ts';
import type { Claim, Cues, Role, RoleClue, Sighting } from './Role.ts';
import { afterLabels, namedSpots, sightingsAt } from './spots.ts';

/** A section of a recipe is no longer than this many lines. */
const MAX_LINES = 200;
/** An amount, its unit, the food and a note may each have a line. */
const MAX_ITEM_LINES = 4;
/** A line this long after a list is no longer part of it. */
const SENTENCE = 80;
/** The page may word a list a little differently from its declaration. */
const SAME_LIST = 0.75;
const LINE_BREAK = /\n|<br\s*\/?>|<\/(?:li|p)>/i;
const QUANTITY = /[\d¼-¾⅐-⅞]/;

function itemsOf({ value }: Parsed): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

/** Steps may be grouped in sections, and are given as text or as things with a text. */
function stepsAt(thing: Thing, path: string): Literal[] {
  const stepsOf = (value: Value, depth: number): Literal[] => {
    if (!isThing(value)) return [value];
    const inner = depth > 0 ? value.get('itemListElement').flatMap((step) => stepsOf(step, depth - 1)) : [];
    return inner.length > 0
      ? inner
      : [...literalsAt(value, 'text'), ...literalsAt(value, 'name')].slice(0, 1);
  };
  return valuesAt(thing, path).flatMap((value) => stepsOf(value, 2));
}

/** The element of a list's item: one that is marked as such, or else the largest small one that has a like sibling. */
function itemAround(page: PageView, node: number, heading: number): number | undefined {
  const { document } = page;
  const dressOf = (element: number): string =>
    `${document.name(element)} ${document.attribute(element, 'class')?.split(' ', 1)[0]}`;
  let item: number | undefined;
  for (
    let outer = document.parent(node);
    !document.contains(outer, heading);
    outer = document.parent(outer)
  ) {
    if (['li', 'tr'].includes(document.name(outer))) return outer;
    const lines = page.lineFrom(document.after(outer)) - page.lineFrom(outer);
    if (
      lines < 1 ||
      lines > MAX_ITEM_LINES ||
      document.name(outer) === 'p' ||
      document.elements('br', outer).length > 0
    )
      continue;
    const siblings = document.children(document.parent(outer));
    if (siblings.filter((sibling) => dressOf(sibling) === dressOf(outer)).length > (lines > 1 ? 1 : 2))
      item = outer;
  }
  return item;
}

/** The items under a heading, or its lines if it has no list. `endings` are the lines of the recipe's other headings. */
function sectionUnder(subject: Subject, heading: Spot, endings: Set<number>): Shown | undefined {
  const { page } = subject;
  const { document } = page;
  const rankOf = (node: number): number => HEADINGS.findIndex((name) => page.isIn(node, name));
  const rank = rankOf(heading.node);
  const listed = new Set<number>();
  const loose: Spot[] = [];
  let section: number | undefined;
  for (const line of page.lines.slice(heading.line.index + 1, heading.line.index + MAX_LINES)) {
    const [node] = line.nodes;
    const own = rankOf(node);
    // Tabs put their headings side by side.
    if (endings.has(line.index) && line.index === heading.line.index + 1) continue;
    // A part of the list may have a heading of the same rank, but then within the list's own element.
    const isPeer = own === rank && section === undefined && loose.length > 1;
    if (endings.has(line.index) || (own >= 0 && (own < rank || isPeer))) break;
    if (section !== undefined && !document.contains(section, node)) break;
    if (own >= 0 || page.isIn(node, 'button') || subject.isAside(node)) continue;
    const item = itemAround(page, node, heading.node);
    if (item === undefined) {
      if (listed.size > 0 && line.text.length > SENTENCE) break;
      loose.push(page.spotIn(line));
    } else if (listed.size === 0 && loose.filter(({ text }) => text.length > SENTENCE).length > 1) {
      // The section was written in paragraphs, and this list is something else.
      break;
    } else {
      listed.add(item);
      section ??= page.holderOf(heading.node, item);
    }
  }
  const holder = page.holderOf(heading.node, (loose.at(1) ?? loose.at(0) ?? heading).node);
  const items =
    listed.size > 0
      ? [...listed].flatMap((node) => page.spotOf(node) ?? [])
      : loose.filter(({ node }) => document.contains(holder, node));
  return joined(
    page,
    items.filter(({ text }) => !text.endsWith(':')),
  );
}

const itemTexts = new WeakMap<Shown, string[]>();

function joined(page: PageView, items: Spot[]): Shown | undefined {
  if (items.length === 0) return undefined;
  const texts = items.map(({ text }) => text.replace(/^[▢☐□•*-]\s*/, ''));
  const node = page.holderOf(items[0].node, items[items.length - 1].node);
  const shown = { ...items[0], node, text: texts.join(', '), items: items.map((item) => item.node) };
  itemTexts.set(shown, texts);
  return shown;
}

/** The elements of a tag inside each element that has such a name. */
function namedLists(page: PageView, names: RegExp, tag: string, maxNodes: number): Shown[] {
  return namedSpots(page, names, maxNodes).flatMap(
    ({ node }) =>
      joined(
        page,
        page.document.elements(tag, node).flatMap((item) => page.spotOf(item) ?? []),
      ) ?? [],
  );
}

function listSightings(subject: Subject, lists: Shown[]): Sighting[] {
  return sightingsAt(subject, lists, (list) => listOf(itemTexts.get(list) ?? []), 20);
}

function quantifiedShare(list: Parsed): number {
  return share(itemsOf(list), (item) => QUANTITY.test(item) && item.length < 2 * SENTENCE);
}

/** A declared list that is run together, or lacks its amounts, is not the one that is shown. */
function areAlike(a: Parsed, b: Parsed): boolean {
  const [fewer, more] = [a, b].map((list) => itemsOf(list).length).sort((x, y) => x - y);
  return (
    2 * fewer >= more &&
    Math.abs(quantifiedShare(a) - quantifiedShare(b)) < 0.5 &&
    likeness(a.text, b.text) >= SAME_LIST
  );
}

function recipeRole(meaning: Meaning, paths: Paths, names: RegExp, form: RoleClue): Role {
  return {
    names,
    claims: (subject) =>
      listClaimsAt(subject, paths, (text) => text.split(LINE_BREAK).map(plainOf).filter(Boolean), stepsAt),
    sightings(subject) {
      const endings = new Set(
        [...subject.phrases('ingredients'), ...subject.phrases('instructions')].map(({ line }) => line.index),
      );
      const sections = subject
        .phrases(meaning)
        .slice(0, 5)
        .flatMap((heading) => sectionUnder(subject, heading, endings) ?? []);
      const lists = [...sections, ...namedLists(subject.page, names, 'li', 1500)];
      // Under tabs, both headings come before the ingredients.
      return listSightings(
        subject,
        lists.filter(({ line }) => line !== subject.answers.ingredients?.shown?.line),
      );
    },
    agree: (a, b) => a.text === b.text || ('spot' in a !== 'spot' in b && areAlike(a, b)),
    clues: roleClues(
      { schema: 7, far: 0, above: 0, first: 0, oneOfMany: 0, named: 1.5 },
      // A heading says what the list under it is.
      {
        name: 'underHeading',
        expected: 2,
        measure: ofSpot(({ line }, { subject }) =>
          subject
            .phrases(meaning)
            .some((heading) => line.index > heading.line.index && line.index - heading.line.index < 10),
        ),
      },
      // A part of the list is shorter than the whole.
      {
        name: 'length',
        expected: 2,
        measure: ({ parsed }) => Math.min(1, logShare(itemsOf(parsed).length, 25)),
      },
      form,
    ),
  };
}

export const INGREDIENTS = recipeRole(
  'ingredients',
  { schema: 'recipeIngredient ingredients' },
  /ingredient/i,
  {
    // Ingredients come with amounts, which notes about them lack.
    name: 'quantities',
    expected: 5,
    measure: ({ parsed }) => quantifiedShare(parsed) - 0.5,
  },
);

export const INSTRUCTIONS = recipeRole(
  'instructions',
  { schema: 'recipeInstructions' },
  /instruction|direction|method|preparation|steps/i,
  {
    // Steps are sentences.
    name: 'sentences',
    expected: 4,
    measure: ({ parsed }) => share(itemsOf(parsed), (item) => item.length > 30) - 0.5,
  },
);

/** A list of short terms, which a page shows as links or with commas between them. */
function termsRole(
  paths: Paths,
  cues: Required<Pick<Cues, 'labels' | 'names'>> & Cues,
  more: (subject: Subject) => Claim[] = () => [],
): Role {
  const termsIn = (text: string): string[] =>
    plainOf(text)
      .split(/\s*[,>、]\s*/)
      .filter((term) => term && !/^https?:/.test(term));
  return {
    ...cues,
    claims: (subject) => [...listClaimsAt(subject, paths, termsIn), ...more(subject)],
    sightings(subject) {
      const { page } = subject;
      const labelled = afterLabels(page, cues.labels).flatMap((spot) => {
        const holder =
          page.closest(
            spot.node,
            (outer) => page.document.name(outer) === 'ul' && page.lineFrom(outer) === spot.line.index,
          ) ?? spot.node;
        const links = page.document
          .elements('a', holder)
          .flatMap((node) => page.spotOf(node) ?? [])
          .filter(
            ({ line, start }) =>
              line.index > spot.line.index || (line === spot.line && start >= spot.start && start < spot.end),
          );
        return (
          joined(page, links.length > 0 ? links : termsIn(spot.text).map((text) => ({ ...spot, text }))) ?? []
        );
      });
      return listSightings(subject, [...labelled, ...namedLists(page, cues.names, 'a', 80)]);
    },
    agree: (a, b) => spelling(itemsOf(a).sort().join()) === spelling(itemsOf(b).sort().join()),
    clues: roleClues({ far: -1, named: 2, labelled: 5, schema: 6, meta: 4.5 }),
    check: (answer) => ({ ...answer, value: distinct(itemsOf(answer), spelling) }),
  };
}

/** The steps of the declared breadcrumbs, between the home page and the page itself. */
function trailOf({ page, title }: Subject): Claim[] {
  const trail = page.declared.things.find(({ thing }) => thing.types.includes('BreadcrumbList'))?.thing;
  const steps = (trail?.get('itemListElement') ?? [])
    .filter(isThing)
    .flatMap((step) => [...literalsAt(step, 'name'), ...literalsAt(step, 'item.name')].slice(0, 1));
  const parsed = listOf(
    steps
      .slice(1)
      .map(({ text }) => plainOf(text))
      .filter((name) => likeness(name, title) < SAME_LIST),
  );
  return parsed ? [{ ...parsed, source: 'schema', isFirst: false, origin: steps[1] }] : [];
}

export const CATEGORIES = termsRole(
  { schema: 'category', meta: 'product:category' },
  { labels: ['categories'], names: /product[-_]*categor/i },
  trailOf,
);

export const TAGS = termsRole(
  { schema: 'keywords', meta: 'article:tag news_keywords' },
  { labels: ['tags'], names: /(?<![a-z])tags(?![a-z])|tag-?list/i, rivalNames: /cloud|popular|trending/i },
);
