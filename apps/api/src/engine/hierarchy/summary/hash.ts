/** FNV-1a. */
export const EMPTY_HASH = 0x811c9dc5 | 0;
const PRIME = 0x01000193;

export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, PRIME);
}

export function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let i = 0; i < text.length; i++) mixed = mix(mixed, text.charCodeAt(i));
  return mixed;
}
