import { distinct } from '../../collections.ts';
import type { Parsed } from '../Answer.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import { labelsIn, meaningsOf } from '../page/labelsIn.ts';
import { JOINT } from '../page/linesOf.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import { spelling } from '../page/spelling.ts';
import { listClaimsAt, listOf, plainOf } from './claimsAt.ts';
import { siteNamesOf } from './title.ts';
import type { Role } from './Role.ts';
import { afterLabels, namedSpots, sightingsAt, spotsOfText } from './spots.ts';

const NAMES = /author|byline|writer|autor|auteur|contributor/i;
const PROFILE =
  /\/(?:authors?|autor(?:en|es)?|auteurs?|writers?|contributors?|profiles?|people|staff|users?)\/[^/]|\/@\w/i;
const BETWEEN_NAMES = /\s*(?:[,;&、，]|\s(?:and|und|et|y|e|en|och|og|и|ve|dan|\/)\s)\s*/;
/** What a byline goes on with after its names. */
const AFTER_NAMES = /\s[-–—|•·/]\s|[|•·(@\d]|\s(?:on|in|at|for|am|le|el|em|il|op)\s/;
const PARTICLES = /^(?:van|von|de[lnr]?|della|d[aiou]s?|l[ae]|bin|al|el|te[nr]|of|the)$/;
const MAX_WORDS = 5;
const LONGEST_NAME = 60;

/** Takes "By" off the front, and "Updated" and all that follows it off the end. */
function withoutLabels(text: string): string {
  const labels = labelsIn(text);
  const opening = labels.find(({ start, meanings }) => start === 0 && meanings.includes('authors'));
  const closing = labels.find(({ meanings }) =>
    meanings.some((meaning) => ['published', 'modified', 'otherPerson'].includes(meaning)),
  );
  return text.slice(opening?.end, closing?.start).replace(/^[\s:：]+/, '');
}

function declaredNames(declared: string): string[] {
  const text = withoutLabels(plainOf(declared));
  if (text === '' || /^(?:https?:|www\.|@|[\d\s-]+$)|\/\//.test(text)) return [];
  const parts = text.split(BETWEEN_NAMES).filter(Boolean);
  // "Doe, Jane" and "Marks & Co" are one name each.
  return (parts.every((part) => part.includes(' ')) ? parts : [text]).filter(
    ({ length }) => length <= LONGEST_NAME,
  );
}

function shownNames(text: string): string[] {
  const parts = withoutLabels(text).split(AFTER_NAMES, 1)[0].trim().split(BETWEEN_NAMES).filter(Boolean);
  const end = parts.findIndex((part) => !isName(part));
  return distinct(end < 0 ? parts : parts.slice(0, end), spelling);
}

/** The text in a spot's first line, with a bar where an element ends a full name and the next goes on with other words. */
function bylineAt({ line: { text, starts }, start, end }: Spot): string {
  const cuts = [start, ...starts.filter((cut) => cut > start && cut < end), end];
  const pieces = cuts.slice(1).map((cut, index) => text.slice(cuts[index], cut).replaceAll(JOINT, ' '));
  const endsName = (piece: string, next = ''): boolean =>
    /\p{Lu}\S* \p{Lu}\p{L}* ?$/u.test(piece) &&
    !meaningsOf(piece).length &&
    /^\p{L}/u.test(next) &&
    ` ${next} `.search(BETWEEN_NAMES) !== 0;
  return pieces.map((piece, index) => (endsName(piece, pieces[index + 1]) ? `${piece}|` : piece)).join('');
}

function isName(text: string): boolean {
  const words = text.split(' ');
  const isWellFormed = words.every(
    (word, index) => /^[\p{Lu}\p{Lo}]/u.test(word) || (index > 0 && PARTICLES.test(word)),
  );
  return (
    isWellFormed &&
    words.length <= MAX_WORDS &&
    text.length > 1 &&
    !/[:!?。]/.test(text) &&
    meaningsOf(text).length === 0
  );
}

function profileLinks(page: PageView): Spot[] {
  const { document } = page;
  return document.elements('a').flatMap((node) => (isProfileLink(page, node) && page.spotOf(node)) || []);
}

function isProfileLink({ document }: PageView, node: number): boolean {
  return PROFILE.test(document.attribute(node, 'href') ?? '');
}

function keyOf({ value }: Parsed): string {
  return spelling([value].flat().sort().join());
}

function isOpening([shown, declared]: Parsed[]): boolean {
  return declared.text.startsWith(`${shown.text}, `);
}

export const AUTHORS: Role = {
  labels: ['authors'],
  rivalLabels: ['otherPerson'],
  names: NAMES,
  rivalNames: /credit|caption|photo|reviewer|job|position|role/i,
  claims: (subject) =>
    listClaimsAt(
      subject,
      {
        schema: 'author creator',
        meta: 'author article:author citation_author dc:creator dcterms:creator byl',
        script: 'authors author byline',
      },
      declaredNames,
    ).map((claim) => ({
      ...claim,
      ...(Array.isArray(claim.value) && listOf([...new Set(claim.value.map(String))])),
    })),
  sightings(subject, claims) {
    const { page } = subject;
    const declared = claims.flatMap(({ value }) =>
      Array.isArray(value) && value.length === 1 ? String(value[0]) : [],
    );
    const spots = [
      ...afterLabels(page, ['authors'], true),
      ...namedSpots(page, NAMES, 20),
      ...profileLinks(page),
      ...[...new Set(declared)].flatMap((name) => spotsOfText(page, name)),
    ];
    return sightingsAt(
      subject,
      spots,
      (spot) => listOf(declared.includes(spot.text) ? [spot.text] : shownNames(bylineAt(spot))),
      30,
    );
  },
  // A byline may show only the first of the declared names in a form that can be read.
  agree: (a, b) =>
    keyOf(a) === keyOf(b) || ('spot' in a !== 'spot' in b && isOpening('spot' in a ? [a, b] : [b, a])),
  clues: roleClues(
    { schema: 6, meta: 4.5, labelled: 3, oneOfMany: -1.5 },
    // A byline links to its writer's page.
    {
      name: 'profile',
      expected: 2,
      measure: ofSpot(
        ({ node }, { subject: { page } }) =>
          page.closest(node, (outer) => isProfileLink(page, outer)) !== undefined,
      ),
    },
    // "By" in the middle of a sentence names someone that the text speaks of.
    {
      name: 'inWords',
      expected: -3,
      measure: ofSpot(({ line, start }) => /(?:\p{L}{2,} ){4}$/u.test(line.text.slice(0, start))),
    },
    // A publishing system fills in the site or an account where it knows no writer.
    {
      name: 'notAPerson',
      expected: -3,
      measure: ({ parsed: { text } }, { subject }) =>
        /^admin|\.[a-z]{2,3}$/i.test(text) || siteNamesOf(subject.page).includes(spelling(text)),
    },
  ),
};
