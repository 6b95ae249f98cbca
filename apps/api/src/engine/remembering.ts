/** Enough for the classes of any one site. */
const MAX_REMEMBERED = 5000;

/** A pure function of a text that pages repeat, which works each answer out once. */
export function remembering<T>(workOut: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let answer = known.get(text);
    if (answer === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      // A slice keeps its whole page in memory, and a copy does not.
      const copy = structuredClone(text);
      known.set(copy, (answer = workOut(copy)));
    }
    return answer;
  };
}
