const NOT_SPELLED = /[^\p{L}\p{N}]+/gu;

/** The letters and digits of a text, in lower case: what two ways to write one thing have in common. */
export function spelling(text: string): string {
  return text.toLowerCase().replace(NOT_SPELLED, '');
}

/** From 0 to 1: Dice's coefficient of the texts' runs of three letters, which needs no spaces between words. */
export function likeness(a: string, b: string): number {
  const [first, second] = [runsOf(a), runsOf(b)];
  let shared = 0;
  for (const run of first) if (second.has(run)) shared++;
  return shared && (2 * shared) / (first.size + second.size);
}

function runsOf(text: string): Set<string> {
  const letters = spelling(text);
  const runs = new Set<string>();
  for (let start = 0; start === 0 || start + 3 <= letters.length; start++)
    runs.add(letters.slice(start, start + 3));
  return runs;
}
