import type { Origin } from '../../declared/index.ts';
import type { Answer, Parsed, Shown } from '../Answer.ts';
import type { Clue } from '../model/Clue.ts';
import type { Subject } from '../page/Subject.ts';
import type { Meaning } from '../page/words.ts';

/** A value that the page gives to machines. */
export interface Claim extends Parsed {
  source: 'schema' | 'meta' | 'script' | 'address' | 'window';
  /** Whether it is the first that its source gives. */
  isFirst: boolean;
  origin?: Origin;
}

/** A value that the page shows. */
export interface Sighting extends Parsed {
  spot: Shown;
}

/** A possible answer: a value where it is shown, or one taken on trust, with the claims that agree with it. */
export interface Option {
  parsed: Parsed;
  spot?: Shown;
  claims: Claim[];
}

/** What the options of a role are judged against. */
export interface Contest {
  subject: Subject;
  role: Role;
  sightings: Sighting[];
}

export type RoleClue = Clue<Option, Contest>;

/** How a page marks a value out. A rival marks a value of the same form that means something else. */
export interface Cues {
  labels?: Meaning[];
  rivalLabels?: Meaning[];
  /** Labels that follow the value, as in "$5 off". */
  rivalLabelsAfter?: Meaning[];
  names?: RegExp;
  rivalNames?: RegExp;
}

/** How one standard column is looked for. */
export interface Role extends Cues {
  claims(subject: Subject): Claim[];
  /** In document order. */
  sightings(subject: Subject, claims: Claim[]): Sighting[];
  /** Whether two values say the same, though one may say it more exactly. */
  agree(a: Parsed, b: Parsed): boolean;
  clues: RoleClue[];
  /** Has the last word on the answer. */
  check?(answer: Answer, claims: Claim[], contest: Contest): Answer;
}
