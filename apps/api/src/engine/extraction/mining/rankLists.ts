import { distinct } from '../../collections.ts';
import { mean, share, spread, sum } from '../../statistics.ts';
import type { NodeRange } from '../page/NodeRange.ts';
import type { PageIndex } from '../page/PageIndex.ts';
import type { Content } from './Content.ts';
import type { List } from './findLists.ts';
import { isBetterCut } from './isBetterCut.ts';
import { holdsTwins, SAMPLE, shareClass } from './scoreList.ts';

/** A list is grouped in another if it has so many more records, this alike, with these fields and this share of the text. */
const GROUP_SIZE = 1.8;
const GROUPED_UNIFORMITY = 0.8;
const GROUPED_FIELDS = 1.7;
const GROUPED_SHARE = 0.8;
const MIN_GROUPED_SCORE = 0.25;
/** Headlines have one field each, and are still records if they are this long, and so many to a group. */
const HEADLINE_LENGTH = 20;
const HEADLINE_GROUP_SIZE = 3;
/** A list that gives way to another ranks just below it. */
const RUNNER_UP = 0.9;
/** Records with no class in common are of one list if they are this alike. */
const WHOLE_UNIFORMITY = 0.85;
const HOLDER_UNIFORMITY = 0.7;
const TITLED_UNIFORMITY = 0.6;
/** Records with so many kinds of text are posts, if a list of plain text lies in them. */
const POST_TEXTS = 3;

/** Orders scored lists, the best first, after weighing those that overlap against each other. */
export function rankLists(lists: List[], page: PageIndex, content: Content): List[] {
  const wholes = lists.map((list) => {
    const isBettered = (other: List): boolean =>
      completes(list, other, page) || isBetterCut(list, other, page) || freesReplies(list, other, page);
    const rivals = lists.filter((other) => other.score >= list.score && isBettered(other));
    return { ...list, score: Math.max(list.score, ...rivals.map(({ score }) => score)) };
  });
  // The finest lists are settled first, since groups may be of smaller groups.
  const ranked = wholes.sort((a, b) => b.records.length - a.records.length);
  for (const list of ranked) {
    const under = (givesWayTo: (other: List) => boolean): number => {
      const scores = ranked.filter(givesWayTo).map(({ score }) => RUNNER_UP * score);
      return scores.length > 0 ? Math.max(...scores) : list.score;
    };
    list.score = Math.min(
      list.score,
      under((other) => groups(list, other, page, content) && !isWrittenIn(other, list, content)),
      under((other) => isBetterCut(other, list, page) || freesReplies(other, list, page)),
      under((other) => isWrittenIn(list, other, content)),
    );
  }
  ranked.sort((a, b) => b.score - a.score || sizeOf(b) - sizeOf(a));
  return distinct(ranked, ({ records }) => `${records.length} ${records[0].from} ${records[0].to}`);
}

function sizeOf({ records }: List): number {
  return sum(records.map(({ from, to }) => to - from));
}

/** The fullest records of a list, or one part of each, are more alike than all of them whole. The rest still belongs. */
function completes(whole: List, part: List, page: PageIndex): boolean {
  if (whole.records.length < part.records.length || whole.records.length > 2 * part.records.length)
    return false;
  if (sizeOf(whole) <= sizeOf(part)) return false;
  const areTitled =
    whole.uniformity >= TITLED_UNIFORMITY && whole.skeleton.some((trait) => /^h\d>/.test(trait));
  const isOneKind = shareClass(whole.records, page) || (areTitled && whole.extent.siblings === 1);
  const isOneToOne = whole.records.length === part.records.length && whole.records.length > 2;
  const mayHoldMore =
    whole.uniformity >= HOLDER_UNIFORMITY &&
    whole.extent.units === 1 &&
    (whole.extent.siblings === 1 ||
      (isOneToOne && whole.uniformity >= WHOLE_UNIFORMITY && !holdsTwins(page, whole.records[0])));
  if (whole.uniformity < WHOLE_UNIFORMITY && !isOneKind && !(isOneToOne && mayHoldMore)) return false;
  let index = 0;
  return part.records.every(({ from, to }) => {
    while (index < whole.records.length && whole.records[index].to <= from) index++;
    const holder = whole.records[index++];
    return mayHoldMore ? holder?.from <= from && holder.to >= to : holder?.from === from && holder.to === to;
  });
}

/** Whether a thread has the posts of another list, and also the replies that are left inside them there. */
function freesReplies(thread: List, posts: List, page: PageIndex): boolean {
  if (thread.records.length <= posts.records.length || thread.uniformity < WHOLE_UNIFORMITY) return false;
  if (thread.extent.siblings > 1 || posts.extent.siblings > 1) return false;
  if (page.kind(thread.records[0].from) !== page.kind(posts.records[0].from)) return false;
  if (!shareClass(thread.records, page)) return false;
  const nextStarts = new Map(thread.records.map(({ from }, index, all) => [from, all.at(index + 1)?.from]));
  return (
    posts.records.every(({ from }) => nextStarts.has(from)) &&
    posts.records.some(({ from, to }) => (nextStarts.get(from) ?? to) < to)
  );
}

/** Whether a list is only paragraphs or bullet points that someone wrote in a few of another's records. */
function isWrittenIn(list: List, posts: List, content: Content): boolean {
  const isPlain = list.skeleton.every((trait) => /^\w+>(#text|b|strong|em|i|u|br|p|li|span)$/.test(trait));
  const isRich = posts.skeleton.filter((trait) => trait.endsWith('#text')).length >= POST_TEXTS;
  if (!isPlain || !isRich || posts.records.length < 3 || posts.uniformity < HOLDER_UNIFORMITY) return false;
  const holds = (post: NodeRange, { from, to }: NodeRange): boolean => post.from <= from && to <= post.to;
  const holders = spread(list.records, SAMPLE).map((record) =>
    posts.records.find((post) => holds(post, record)),
  );
  const arePosts = share(posts.records, (post) => content.hasFigure(post)) > 0.5;
  return (
    arePosts &&
    !holders.includes(undefined) &&
    new Set(holders).size <= Math.min(SAMPLE, posts.records.length) / 2
  );
}

/** Whether the records of one list are only groups of another's, as a table for each month is of its rows. */
function groups(outer: List, inner: List, page: PageIndex, content: Content): boolean {
  if (
    inner.records.length < GROUP_SIZE * outer.records.length ||
    inner.uniformity < Math.min(GROUPED_UNIFORMITY, RUNNER_UP * outer.uniformity)
  )
    return false;
  const amount = (records: NodeRange[]): number => sum(records.map((record) => content.amountIn(record)));
  const [from, to] = [outer.records[0].from, outer.records[outer.records.length - 1].to];
  const inside = inner.records.filter((record) => record.from >= from && record.to <= to);
  const isText = inner.skeleton.every((trait) => /^(\w+>(#text|b|strong|em|br|p)|\W.*)$/.test(trait));
  // Things that share a class have their fields, though many cost the same.
  const isOneKind =
    shareClass(inner.records, page) && share(inside, (record) => content.hasFigure(record)) > 0.5;
  const hasFields =
    !isText &&
    inner.score >= MIN_GROUPED_SCORE * outer.score &&
    mean(inside.map((record) => (isOneKind ? content.textsIn(record) : content.piecesIn(record)))) >=
      GROUPED_FIELDS;
  const areHeadlines =
    inside.length >= HEADLINE_GROUP_SIZE * outer.records.length &&
    page.document.name(inside[0].from) === 'li' &&
    share(inside, (record) => content.linkedIn(record) >= HEADLINE_LENGTH) > 0.7;
  return (hasFields || areHeadlines) && amount(inside) >= GROUPED_SHARE * amount(outer.records);
}
