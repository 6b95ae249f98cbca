// Makes a role of a value that is one short text or number, from its labels and a way to parse it.

import type { Parsed } from '../Answer.ts';
import { ofSpot, roleClues } from '../model/roleClues.ts';
import { labelsIn } from '../page/labelsIn.ts';
import type { PageView, Spot } from '../page/PageView.ts';
import { spelling } from '../page/spelling.ts';
import type { Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';
import { claimsAt, type Paths } from './claimsAt.ts';
import type { Claim, Cues, Role, RoleClue } from './Role.ts';
import { afterLabels, namedSpots, sightingsAt, spotsOfText } from './spots.ts';

interface Fact extends Cues, Paths {
  /** Reads a declared or a shown text. It gives nothing for one that cannot be such a value. */
  parse(text: string, page: PageView): Parsed | undefined;
  /** Whether a label needs no colon, since the value has a form of its own. */
  isLoose?: boolean;
  /** More places to look. */
  claims?(subject: Subject): Claim[];
  spots?(subject: Subject): Spot[];
  clues?: RoleClue[];
}

export function factRole(fact: Fact): Role {
  const { labels = [], names, isLoose, parse } = fact;
  return {
    ...fact,
    claims: (subject) => [
      ...claimsAt(subject, fact, (text) => parse(text, subject.page)),
      ...(fact.claims?.(subject) ?? []),
    ],
    sightings(subject, claims) {
      const { page } = subject;
      const spots = [
        ...afterLabels(page, labels, isLoose),
        ...(names ? namedSpots(page, names, 8) : []).filter(
          ({ text }) =>
            !labelsIn(text).some(
              ({ start, meanings }) => start === 0 && labels.some((label) => meanings.includes(label)),
            ),
        ),
        ...[...new Set(claims.flatMap(({ value }) => (typeof value === 'string' ? value : [])))]
          .slice(0, 3)
          .flatMap((text) => spotsOfText(page, text).slice(0, 5)),
        ...(fact.spots?.(subject) ?? []),
      ];
      return sightingsAt(subject, spots, ({ text }) => parse(text, page));
    },
    agree: (a, b) =>
      a.value === b.value || (typeof a.value === 'string' && spelling(a.value) === spelling(String(b.value))),
    clues: fact.clues ?? roleClues(),
  };
}

/** The lines in which a number comes just before such a word, as in "12 reviews". */
export function countsOf({ page }: Subject, meaning: Meaning): Spot[] {
  return page.labelled(meaning).flatMap(({ line, label }) => {
    const count = /\d[\d.,]*\s?$/.exec(line.text.slice(0, label.start));
    return count ? page.spotIn(line, count.index, label.end) : [];
  });
}

/** Such a word after the number does what a label before it would. */
export function counted(meaning: Meaning): RoleClue {
  return {
    name: 'counted',
    expected: 3,
    measure: ofSpot(({ text }) => labelsIn(text).some(({ meanings }) => meanings.includes(meaning))),
  };
}
