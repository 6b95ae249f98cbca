/** One of several records that have the same key. */
export interface Namesake {
  pageId: string;
  texts: (string | null)[];
}

/** Lying on the same page only breaks a tie. */
const SAME_PAGE = 0.5;

/**
 * The candidate that a changed record has become. It keeps most of the record's texts, and is more like it than any
 * other candidate is, and than it is like any of the record's `rivals`.
 */
export function heirOf<Row extends Namesake>(record: Row, rivals: Row[], candidates: Row[]): Row | undefined {
  const heir = closestTo(record, candidates);
  if (!heir || closestTo(heir, rivals) !== record) return undefined;
  return sharedBy(record, heir) > record.texts.length / 2 ? heir : undefined;
}

function closestTo<Row extends Namesake>(one: Row, others: Row[]): Row | undefined {
  const scores = others.map((other) => sharedBy(one, other) + (one.pageId === other.pageId ? SAME_PAGE : 0));
  const highest = scores.reduce((most, score) => Math.max(most, score), 0);
  const closest = others.filter((_, index) => scores[index] === highest);
  return closest.length === 1 ? closest[0] : undefined;
}

function sharedBy(one: Namesake, other: Namesake): number {
  return one.texts.filter((text, index) => text === other.texts[index]).length;
}
