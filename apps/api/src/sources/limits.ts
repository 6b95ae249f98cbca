const MEGABYTE = 1_000_000;

/** Several times the largest pages on the web, such as a whole standard on one page. */
export const MAX_PAGE_BYTES = 50 * MEGABYTE;

export function tooLarge(limit: number): string {
  return `It is larger than the limit of ${limit / MEGABYTE} MB.`;
}
