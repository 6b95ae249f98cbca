import { collapseWhitespace } from '../engine/html/index.ts';
import { InputError, LimitError } from '../engine/InputError.ts';

const LONGEST_NAME = 200;

/** A name as it is kept: on one line, with no space around it. */
export function checkName(typed: string, what: string): string {
  const name = collapseWhitespace(typed);
  if (!name) throw new InputError(`Give the ${what} a name.`);
  if (name.length > LONGEST_NAME) {
    throw new LimitError(`The name of the ${what} can have at most ${LONGEST_NAME} characters.`);
  }
  return name;
}
