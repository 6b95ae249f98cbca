import { cached } from '../../collections.ts';
import type { Shown } from '../Answer.ts';
import type { PageView } from '../page/PageView.ts';
import type { Meaning } from '../page/words.ts';
import type { Claim, Contest, RoleClue } from '../roles/Role.ts';
import { meaningsAfter, meaningsBefore } from '../roles/spots.ts';
import { logShare } from './Clue.ts';

/** This many lines from the title count as far. */
const FAR = 100;
/** This many values in one dress count as a list. */
const MANY = 10;
/** A value takes its name from its own element, or from one of the few around it. */
const NAMING_LEVELS = 3;

/** A measure of where a value is shown, which is 0 for one that is taken on trust. */
export function ofSpot(measure: (spot: Shown, contest: Contest) => number | boolean): RoleClue['measure'] {
  return ({ spot }, contest) => (spot ? measure(spot, contest) : 0);
}

export function from(source: Claim['source']): RoleClue['measure'] {
  return ({ claims }) => claims.some((claim) => claim.source === source);
}

function isAny(found: readonly Meaning[], wanted: Meaning[] = []): boolean {
  return wanted.some((meaning) => found.includes(meaning));
}

/** The names of a value's element and of those around it, short of any that holds the title too. */
export function namesAround({ node }: Shown, { page, heading }: Contest['subject']): string {
  let names = page.namesOf(node);
  for (let outer = node, level = 1; level < NAMING_LEVELS && outer > 0; level++) {
    outer = page.document.parent(outer);
    if (heading && page.document.contains(outer, heading.node)) break;
    names += ` ${page.namesOf(outer)}`;
  }
  return names;
}

const dresses = new WeakMap<Shown, string>();

/** Values that one piece of a template wrote have the same tags and classes around them. */
function dressOf(spot: Shown, { document }: PageView): string {
  return cached(dresses, spot, () => {
    let dress = '';
    for (let node = spot.node, level = 0; level <= NAMING_LEVELS && node > 0; level++) {
      dress += `${document.name(node)}.${document.attribute(node, 'class')?.split(' ', 1)[0]} `;
      node = document.parent(node);
    }
    return dress;
  });
}

/** How many different values other lines show in the same dress. */
export function peerCount(spot: Shown, { subject, sightings }: Contest): number {
  const { page } = subject;
  const dress = dressOf(spot, page);
  const peers = sightings.filter(
    (other) =>
      other.spot.line !== spot.line &&
      dressOf(other.spot, page) === dress &&
      subject.isAside(other.spot.node) === subject.isAside(spot.node),
  );
  return new Set(peers.map(({ text }) => text)).size;
}

/** The clues that every role but the title has. Each role has weights of its own for them. */
const COMMON: RoleClue[] = [
  // Most things that look like a value are not the one.
  { name: 'any', expected: -3, measure: () => 1 },
  // Search engines check schema.org data, so sites keep it right.
  { name: 'schema', expected: 7, measure: from('schema') },
  // Meta tags are for previews, and are more often the same on every page.
  { name: 'meta', expected: 5.5, measure: from('meta') },
  // A script's keys follow no standard.
  { name: 'script', expected: 5, measure: from('script') },
  // Later claims are of variants, or at less fitting properties.
  {
    name: 'laterClaim',
    expected: -2.5,
    measure: ({ claims }) => claims.length > 0 && !claims.some(({ isFirst }) => isFirst),
  },
  // What is seen is what the site answers for.
  { name: 'shown', expected: 2, measure: ofSpot(() => 1) },
  // The page says what it is.
  {
    name: 'labelled',
    expected: 4,
    measure: ofSpot((spot, { subject, role }) => isAny(meaningsBefore(subject.page, spot), role.labels)),
  },
  // The page says that it is something else.
  {
    name: 'rivalLabel',
    expected: -5,
    measure: ofSpot(
      (spot, { subject: { page }, role }) =>
        isAny(meaningsBefore(page, spot), role.rivalLabels) ||
        isAny(meaningsAfter(page, spot), role.rivalLabelsAfter),
    ),
  },
  // Programmers name an element for what it holds.
  {
    name: 'named',
    expected: 2.5,
    measure: ofSpot((spot, { subject, role }) => role.names?.test(namesAround(spot, subject)) ?? false),
  },
  // They have named it for something else.
  {
    name: 'rivalName',
    expected: -4,
    measure: ofSpot((spot, { subject, role }) => role.rivalNames?.test(namesAround(spot, subject)) ?? false),
  },
  // A thing's facts stand near its title.
  { name: 'far', expected: -3, measure: ofSpot((spot, { subject }) => logShare(subject.linesTo(spot), FAR)) },
  // They mostly follow it. What comes well before is the site's header.
  {
    name: 'above',
    expected: -2,
    measure: ofSpot((spot, { subject }) => logShare(Math.min(0, subject.linesTo(spot)), MANY)),
  },
  // The page's own value comes before those of the things that it suggests.
  {
    name: 'first',
    expected: 1,
    measure: ofSpot((spot, { subject, sightings }) => {
      const first = sightings.find(
        (other) => subject.linesTo(other.spot) >= 0 && !subject.page.document.isStruck(other.spot.node),
      );
      return spot.line === first?.spot.line;
    }),
  },
  // Menus, footers, comments and suggestions speak of other things.
  { name: 'aside', expected: -4, measure: ofSpot(({ node }, { subject }) => subject.isAside(node)) },
  // So do the cards that lead to other pages.
  {
    name: 'inCard',
    expected: -6,
    measure: ofSpot(({ node, attribute }, { subject }) => !attribute && subject.isInCard(node)),
  },
  // Different values in one dress belong to the cards of a list.
  {
    name: 'oneOfMany',
    expected: -3,
    measure: ofSpot((spot, contest) => logShare(peerCount(spot, contest), MANY)),
  },
];

/** The common clues, with other expected weights for some, and then a role's own. */
export function roleClues(expected: Partial<Record<string, number>> = {}, ...own: RoleClue[]): RoleClue[] {
  return [...COMMON.map((clue) => ({ ...clue, expected: expected[clue.name] ?? clue.expected })), ...own];
}
