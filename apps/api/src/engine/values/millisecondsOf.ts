/** A date in ISO 8601, as its milliseconds since 1970. One with no offset counts as UTC. */
export function millisecondsOf(date: string): number {
  return Date.parse(/T[\d:.]+$/.test(date) ? `${date}Z` : date);
}
