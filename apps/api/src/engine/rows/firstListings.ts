/** Gives a test that passes each thing the first time that it meets it, and whatever is not known as a thing. */
export function firstListings(): (thing: unknown) => boolean {
  const met = new Set<unknown>();
  return (thing) => !thing || (!met.has(thing) && Boolean(met.add(thing)));
}
