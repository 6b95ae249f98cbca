import { InputError } from '../InputError.ts';
import { sum } from '../statistics.ts';
import type { Control } from './controlsOf.ts';
import { quoted, type Clues, type ControlKind, type Step } from './Step.ts';

/** What each clue says of a control that has it too. */
const WEIGHTS = {
  /** Words change with a site's language and wording, and names with its program. Seldom do both. */
  label: 3,
  name: 3,
  href: 3,
  /** The form that it is in, and its place there, still find a button whose words have changed. */
  form: 2,
  place: 1,
  /** Programs often make up an id for each visit. */
  id: 1,
  placeholder: 1,
};
const CLUE_NAMES = ['label', 'name', 'href', 'form', 'place', 'id', 'placeholder'] as const;
/** The share of its clues' weight that a control must have. With less, a wrong button might be pressed. */
const LEAST_AGREEMENT = 0.4;
const MAX_NAMED = 8;

const WANTED: Record<string, { noun: string; kinds: ControlKind[] }> = {
  fill: { noun: 'field', kinds: ['field', 'password'] },
  choose: { noun: 'menu', kinds: ['menu'] },
  /** The first kind wins a tie, since a menu often links to the page that has the button. */
  press: { noun: 'button or link', kinds: ['button', 'box', 'link', 'field', 'password'] },
};

/** The page lacks what a step needs, which its scripts may yet add. */
export class MissingError extends InputError {}

/** The control that a step's clues agree on. Of two that do the same, as in a header and a footer, it is the first. */
export function findControl(controls: Control[], { do: action, on = {} }: Step): Control {
  const { noun, kinds } = WANTED[action];
  const able = controls.filter(({ clues }) => kinds.includes(clues.kind));
  const scored = able
    .map((control) => ({
      control,
      score: on.kind ? agreement(on, control.clues) : fit(on.label, control.clues),
    }))
    .filter(({ score }) => score >= LEAST_AGREEMENT);
  const rankOf = ({ control, score }: (typeof scored)[number]): number =>
    1000 * score + 10 * Number(control.isShown) - kinds.indexOf(control.clues.kind);
  const [first, ...others] = scored.sort((one, other) => rankOf(other) - rankOf(one));
  if (!first) {
    const known = able
      .filter(({ isShown }) => isShown)
      .sort((a, b) => kinds.indexOf(a.clues.kind) - kinds.indexOf(b.clues.kind));
    const names = [...new Set(known.flatMap(({ clues }) => clues.label ?? clues.name ?? []))];
    const hint = names.length > 0 ? ` It has ${names.slice(0, MAX_NAMED).map(quoted).join(', ')}.` : '';
    throw new MissingError(`The page has no such ${noun}.${hint}`);
  }
  const isRival = (other: typeof first): boolean =>
    rankOf(other) === rankOf(first) && deedOf(other.control) !== deedOf(first.control);
  if (others.some(isRival))
    throw new InputError(
      `More than one ${noun} fits. Point at it in the app, or give its name or id in the markup.`,
    );
  return first.control;
}

function agreement(wanted: Clues, found: Clues): number {
  if (wanted.kind !== found.kind) return 0;
  const given = CLUE_NAMES.filter((name) => wanted[name]);
  const agreed = given.filter((name) => plain(wanted[name]) === plain(found[name]));
  // Its form alone does not tell a control from its neighbours, nor its place from one that has taken that place.
  const isTold =
    agreed.some((name) => name !== 'form' && name !== 'place') ||
    (agreed.length === 2 && found.place === '1/1');
  return isTold ? sum(agreed.map((name) => WEIGHTS[name])) / sum(given.map((name) => WEIGHTS[name])) : 0;
}

/** How well typed words name a control. Only a field may be named by a part of its label: "Order" is not "Cancel order". */
function fit(typed: string | undefined, { kind, label, placeholder, name, id }: Clues): number {
  const words = plain(typed);
  if (plain(label) === words) return 1;
  if ([placeholder, name, name?.split('=')[0], id].some((clue) => clue && plain(clue) === words)) return 0.8;
  const isHarmless = kind === 'field' || kind === 'password' || kind === 'menu';
  return isHarmless && ` ${plain(label)} `.includes(` ${words} `) ? 0.5 : 0;
}

function deedOf({ node, clues: { name, href, form } }: Control): string {
  return (name ?? href ?? form) ? `${name} ${href} ${form}` : String(node);
}

export function plain(text = ''): string {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
      .trim() || text
  );
}
