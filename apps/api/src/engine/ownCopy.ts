/** A text that is cut from a page keeps the whole page in memory. This copy of it does not. */
export function ownCopy(text: string): string {
  return Buffer.from(text).toString();
}
