import { valuesAt } from '../../declared/index.ts';
import { isOfKind, type Kind } from '../kinds.ts';
import type { Line } from '../page/linesOf.ts';
import type { Spot } from '../page/PageView.ts';
import { SAME_NAME, type Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';
import { amountsOf } from '../roles/amountsOf.ts';
import { AUTHORS } from '../roles/authors.ts';
import { mentionsOf } from '../roles/dates.ts';
import { isOtherAmount } from '../roles/money.ts';
import { afterLabels } from '../roles/spots.ts';
import { logShare, type Clue } from './Clue.ts';

/** `other` is no option: it is what a page is when it is none of these. */
export type KnownKind = Exclude<Kind, 'other'>;
export const KNOWN_KINDS: KnownKind[] = ['product', 'article', 'job', 'event', 'recipe'];

interface Signs {
  openGraph: RegExp;
  address: RegExp;
  /** What programmers call the element that holds such a thing. */
  names: RegExp;
  /** What the page asks its reader to do. */
  action?: Meaning;
  /** The labels and headings that such a page has. */
  labels: Meaning[];
  /** How far the page has the parts that only such a page has. */
  sections?(subject: Subject): number | boolean;
  /** What such a thing is declared with when it is the page's own. */
  facts: string[];
}

const SIGNS: Record<KnownKind, Signs> = {
  product: {
    openGraph: /product(?!\.group)|^book/i,
    address: /\b(?:products?|produkte?|produits?|productos?|produtos?|prodott[oi]|items?|itm|goods|dp|p)\/./i,
    names: /product(?!s|[-_]*(?:list|cat|grid))|(?<![a-z])pdp/i,
    action: 'buy',
    labels: ['sku', 'gtin', 'brand', 'InStock', 'OutOfStock'],
    facts: ['offers.price', 'offers.priceSpecification', 'hasVariant'],
  },
  article: {
    openGraph: /article/i,
    address: /\b(?:blogs?|news|articles?|posts?|story|stories|20\d\d\/\d\d)\/./i,
    names: /article|(?<![a-z])(?:single-post|blog-?post|post-(?:header|title|content)|story)/i,
    labels: ['authors', 'published', 'modified', 'tags'],
    facts: [],
  },
  job: {
    openGraph: /job/i,
    address: /\b(?:jobs?|careers?|vacanc\w+|vacatures?|stellen\w*|emplois?|empleos?|vagas?)\/./i,
    names: /job(?!s|[-_]*(?:list|search))|vacancy|posting(?!s)/i,
    action: 'apply',
    labels: ['jobSection', 'salary_min', 'employer', 'location'],
    sections: (subject) =>
      Math.min(1, new Set(subject.phrases('jobSection').map(({ text }) => text)).size / 3),
    facts: ['hiringOrganization'],
  },
  event: {
    openGraph: /event/i,
    address: /\b(?:events?|eventos?|evenemang|evenements?|veranstaltung\w*|agenda|concerts?)\/./i,
    names: /(?<![a-z])event(?!s|[-_]*list)|single[-_a-z]*events/i,
    action: 'attend',
    labels: ['starts', 'ends', 'venue', 'location'],
    facts: ['startDate'],
  },
  recipe: {
    openGraph: /recipe/i,
    address: /\b(?:recipes?|rezepte?|recettes?|recetas?|receitas?|ricett[ae]|recept\w*|przepis\w*)\b/i,
    names: /recipe(?!s)/i,
    action: 'cook',
    labels: ['ingredients', 'instructions', 'servings', 'otherTime'],
    sections: (subject) =>
      subject.phrases('ingredients').length > 0 && subject.phrases('instructions').length > 0,
    facts: ['recipeIngredient'],
  },
};

/** Within this many lines of the title, a price or a date is the page's own. */
const NEAR = 30;
/** A line this long is a paragraph. */
const PARAGRAPH = 120;
const LIST_ADDRESS =
  /^https?:\/\/[^/]*\/(?:index\.\w+)?$|\b(?:categor(?:y|ies|ie|ia)|tags?|collections|page)\/[^/]+\/?$|\/(?:shop|blog|news|jobs|events|search)\/?(?:\?|$)/i;
const BUY_NAMES = /add[-_]*(?:to)?[-_]*(?:cart|basket|bag)|buy[-_]*(?:now|button|btn)|btn[-_]*buy/i;

type Measure = Clue<KnownKind, Subject>['measure'];

function only(kinds: KnownKind[], measure: (subject: Subject) => number | boolean): Measure {
  return (kind, subject) => (kinds.includes(kind) ? measure(subject) : 0);
}

/** 1 beside the title, falling to 0 at `NEAR` lines below it, and sooner above it, where the site's header is. */
function nearness(subject: Subject, spots: Spot[]): number {
  const lines = spots.reduce(
    (least, spot) => Math.min(least, Math.max(subject.linesTo(spot), -5 * subject.linesTo(spot))),
    NEAR,
  );
  return 1 - lines / NEAR;
}

/** Nearness counts for less where like spots follow, as the dates and bylines of a list do. */
function soleNearness(subject: Subject, spots: Spot[]): number {
  const own = spots.filter(({ node }) => !subject.isAside(node));
  const below = new Set(
    own.map((spot) => subject.linesTo(spot)).filter((count) => count > 0 && count < 3 * NEAR),
  );
  return (
    nearness(
      subject,
      own.filter(({ node }) => !subject.isInCard(node)),
    ) / Math.max(1, below.size - 1)
  );
}

function pricesOf(subject: Subject): Spot[] {
  const { page } = subject;
  return amountsOf(page).filter(
    (amount) =>
      amount.hasSign &&
      amount.line.text.length < PARAGRAPH / 2 &&
      !subject.isAside(amount.node) &&
      !isOtherAmount(page, amount),
  );
}

/** A button may be a picture, or in a language that the word lists lack, and still be named for what it does. */
function actionsOf(subject: Subject, action: Meaning): number {
  const isOwn = (node: number): boolean => !subject.isAside(node) && !subject.isInCard(node);
  const named = action === 'buy' ? subject.page.named(BUY_NAMES).filter(isOwn) : [];
  return (
    subject.phrases(action).filter(({ node }) => isOwn(node)).length ||
    new Set(named.map((node) => subject.page.lineFrom(node))).size
  );
}

function isParagraph({ text }: Line): boolean {
  // A Chinese or Japanese character says as much as about three letters.
  return text.length >= (/[\u3040-\u9fff]/.test(text) ? PARAGRAPH / 3 : PARAGRAPH);
}

export const KIND_CLUES: Clue<KnownKind, Subject>[] = [
  // A page is of no kind until something shows that it is.
  { name: 'any', expected: -4, measure: () => 1 },
  // Articles have fewer signs of their own than the other kinds.
  { name: 'article', expected: 1, measure: only(['article'], () => 1) },
  // The page declares such a thing, and not as one card among others.
  { name: 'declared', expected: 5, measure: (kind, subject) => subject.things(kind).length > 0 },
  // That thing bears the page's title.
  {
    name: 'declaredTitle',
    expected: 2,
    measure: (kind, subject) =>
      Math.max(
        0,
        ...subject
          .things(kind)
          .slice(0, 1)
          .map((thing) => subject.fitOf(thing)),
      ),
  },
  // It has its price, date, employer or ingredients. A list that is declared as one thing, to get stars, has none.
  {
    name: 'declaredFacts',
    expected: 5,
    measure: (kind, subject) =>
      subject
        .things(kind)
        .some(
          (thing) =>
            subject.fitOf(thing) >= SAME_NAME &&
            SIGNS[kind].facts.some((path) => valuesAt(thing, path).length > 0),
        ),
  },
  // Publishing systems declare every page an article, also one that holds a recipe or a product.
  {
    name: 'declaredArticle',
    expected: -3,
    measure: only(['article'], (subject) => subject.things('article').length > 0),
  },
  // So any other kind that a page declares says more, but for a product with no offer, which is being reviewed.
  {
    name: 'outranked',
    expected: -8,
    measure: only(['article'], (subject) =>
      KNOWN_KINDS.some(
        (kind) =>
          kind !== 'article' &&
          subject.things(kind).some((thing) => kind !== 'product' || thing.get('offers').length > 0),
      ),
    ),
  },
  // A page that declares many such things lists them.
  {
    name: 'declaredMany',
    expected: -2,
    measure: (kind, subject) => {
      const all = subject.page.declared.things.filter(({ thing }) => isOfKind(thing, kind));
      return subject.things(kind).length > 0 ? 0 : logShare(all.length, 10);
    },
  },
  // Open Graph has a type too.
  {
    name: 'openGraph',
    expected: 2,
    measure: (kind, { page }) => page.declared.meta.types.some((type) => SIGNS[kind].openGraph.test(type)),
  },
  // Sites keep each kind in a folder that is named for it.
  {
    name: 'address',
    expected: 1.5,
    measure: (kind, { page }) => SIGNS[kind].address.test(URL.parse(page.url)?.pathname ?? ''),
  },
  // Programmers name the elements around the title for what they hold.
  {
    name: 'named',
    expected: 2,
    measure: (kind, { page, heading }) =>
      heading !== undefined &&
      page.closest(heading.node, (node) => SIGNS[kind].names.test(page.namesOf(node))) !== undefined,
  },
  // A home page shows a little of everything, and a category or a numbered page lists things.
  { name: 'listAddress', expected: -4, measure: (_, { page }) => LIST_ADDRESS.test(page.url) },
  // The page has one button to buy, apply, book or print. A list has one on each card.
  {
    name: 'action',
    expected: 2.5,
    measure: (kind, subject) => {
      const { action } = SIGNS[kind];
      const count = action ? actionsOf(subject, action) : 0;
      return count && Math.min(1, 3 / count);
    },
  },
  // It has the labels of that kind, each once or twice.
  {
    name: 'labels',
    expected: 4,
    measure: (kind, subject) => {
      const counts = SIGNS[kind].labels.map(
        (label) =>
          subject.phrases(label).length ||
          afterLabels(subject.page, [label]).filter(({ node }) => !subject.isAside(node)).length,
      );
      return Math.min(1, counts.reduce((total, count) => total + (count && Math.min(1, 3 / count)), 0) / 3);
    },
  },
  // A recipe has both ingredients and steps, and a job's description has set sections.
  { name: 'sections', expected: 6, measure: (kind, subject) => SIGNS[kind].sections?.(subject) ?? 0 },
  // A product's price stands near its title.
  {
    name: 'priceByTitle',
    expected: 3.5,
    measure: only(['product'], (subject) =>
      nearness(
        subject,
        pricesOf(subject).filter(({ node }) => !subject.isInCard(node)),
      ),
    ),
  },
  // So does the date of an article or an event.
  {
    name: 'dateByTitle',
    expected: 2.5,
    measure: only(['article', 'event'], (subject) => soleNearness(subject, mentionsOf(subject.page))),
  },
  // And an article's byline.
  {
    name: 'bylineByTitle',
    expected: 3,
    measure: only(['article'], (subject) =>
      soleNearness(
        subject,
        AUTHORS.sightings(subject, []).map(({ spot }) => spot),
      ),
    ),
  },
  // The title of a list is soon followed by headings that link to other pages.
  {
    name: 'cards',
    expected: -3,
    measure: (_, subject) => {
      const { page, heading } = subject;
      const first = (heading?.line.index ?? 0) + 1;
      const isCard = (node: number): boolean =>
        page.isIn(node, 'a') &&
        (page.isIn(node, 'h2', 'h3', 'h4') || subject.isInCard(node)) &&
        !subject.isAside(node);
      const lines = page.lines.slice(first, first + 2 * NEAR);
      const prose = lines.findIndex(
        (line, index) => isParagraph(line) && index > 0 && isParagraph(lines[index - 1]),
      );
      return Math.min(
        1,
        logShare(
          lines.slice(0, prose < 0 ? undefined : prose).filter(({ nodes }) => isCard(nodes[0])).length,
          8,
        ),
      );
    },
  },
  // Or by one price, or one date, after another.
  {
    name: 'manyValues',
    expected: -3,
    measure: (kind, subject) => {
      const values =
        kind === 'product'
          ? pricesOf(subject)
          : mentionsOf(subject.page).filter(({ node }) => !subject.isAside(node));
      const lines = new Set(
        values.map((spot) => subject.linesTo(spot)).filter((count) => count > 0 && count < 3 * NEAR),
      );
      return logShare(Math.max(0, lines.size - 3), 15);
    },
  },
  // An article is paragraphs that follow each other.
  {
    name: 'prose',
    expected: 4,
    measure: only(['article'], ({ page: { lines } }) => {
      const run = lines.filter(
        (line, index) => isParagraph(line) && lines.slice(Math.max(0, index - 2), index).some(isParagraph),
      );
      return Math.min(1, logShare(run.length, 12));
    }),
  },
];
