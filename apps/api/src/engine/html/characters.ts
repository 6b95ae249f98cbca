// The codes of the characters that give markup its structure.

export const TAB = 0x09;
export const CARRIAGE_RETURN = 0x0d;
export const SPACE = 0x20;
export const DOUBLE_QUOTE = 0x22;
export const AMPERSAND = 0x26;
export const SINGLE_QUOTE = 0x27;
export const SLASH = 0x2f;
export const LESS_THAN = 0x3c;
export const EQUALS = 0x3d;
export const GREATER_THAN = 0x3e;
export const LOWER_CASE_BIT = 0x20;
const VERTICAL_TAB = 0x0b;

/** Whether it parts the names and values in a tag. */
export function isTagSpace(code: number): boolean {
  return code === SPACE || (code >= TAB && code <= CARRIAGE_RETURN && code !== VERTICAL_TAB);
}

export function endsName(code: number): boolean {
  return code <= GREATER_THAN && (code === GREATER_THAN || code === SLASH || isTagSpace(code));
}

/** Whether a stretch of the source is a name, which is given in lower case. */
export function spells(source: string, start: number, end: number, name: string): boolean {
  if (end - start !== name.length) return false;
  for (let i = 0; i < name.length; i++) {
    if ((source.charCodeAt(start + i) | LOWER_CASE_BIT) !== (name.charCodeAt(i) | LOWER_CASE_BIT))
      return false;
  }
  return true;
}
