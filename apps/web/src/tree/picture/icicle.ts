import { clamp } from '@mantine/hooks';

// The picture is an icicle chart on its side: a column for each level, and each topic as tall as the leaves under it.

/** Topics are known by their place in the outline, and heights are counted in leaves. */
export interface Icicle {
  depths: number[];
  /** -1 for the root. */
  parents: Int32Array;
  /** The topic after its last descendant. */
  ends: Int32Array;
  tops: Int32Array;
  heights: Int32Array;
}

/** What is in view: a stretch of leaves of one topic, whose level is the first column. */
export interface Viewport {
  focus: number;
  top: number;
  height: number;
}

/** Any more would be too narrow to read. Deeper levels come into view when a topic is zoomed to. */
const MAX_COLUMNS = 10;
const MIN_LEAVES = 8;

/** `depths` are those of an outline's lines, from top to bottom. `counts` says how many leaves a line stands for. */
export function layOut(depths: number[], counts: number[] = []): Icicle {
  const parents = new Int32Array(depths.length);
  const [ends, tops, heights] = [parents.slice(), parents.slice(), parents.slice()];
  const path: number[] = [];
  let leaves = 0;
  for (const [topic, depth] of [...depths, 0].entries()) {
    if (path.length > depth) leaves += counts[topic - 1] ?? 1;
    for (const closed of path.splice(depth)) {
      ends[closed] = topic;
      heights[closed] = leaves - at(tops, closed);
    }
    if (topic === depths.length) break;
    parents[topic] = path.at(-1) ?? -1;
    tops[topic] = leaves;
    path.push(topic);
  }
  return { depths, parents, ends, tops, heights };
}

export function at(list: ArrayLike<number>, topic: number): number {
  return list[topic] ?? 0;
}

export function viewportOn({ tops, heights }: Icicle, focus: number): Viewport {
  return { focus, top: at(tops, focus), height: Math.max(MIN_LEAVES, at(heights, focus)) };
}

/** The nearest viewport that stays within its topic. */
export function confined(icicle: Icicle, { focus, top, height }: Viewport): Viewport {
  const whole = viewportOn(icicle, focus);
  const fitted = clamp(height, MIN_LEAVES, whole.height);
  return {
    focus,
    top: clamp(top, whole.top, whole.top + whole.height - fitted),
    height: fitted,
  };
}

/** Zooms in by a factor above 1, around a point from 0 (top) to 1. Out of a whole topic, it goes to its parent. */
export function zoomed(
  icicle: Icicle,
  { focus, top, height }: Viewport,
  factor: number,
  around: number,
): Viewport {
  const leaving = factor < 1 && focus > 0 && height >= viewportOn(icicle, focus).height;
  const next = Math.max(MIN_LEAVES, height / factor);
  return confined(icicle, {
    focus: leaving ? at(icicle.parents, focus) : focus,
    top: top + (height - next) * around,
    height: next,
  });
}

export function columnCount({ depths, ends }: Icicle, focus: number): number {
  let deepest = 0;
  for (let topic = focus; topic < at(ends, focus); topic++) deepest = Math.max(deepest, at(depths, topic));
  return Math.min(MAX_COLUMNS, deepest - at(depths, focus) + 1);
}

/** The topic in a column that covers a leaf, if any. */
export function topicAt(icicle: Icicle, focus: number, column: number, leaf: number): number | undefined {
  const { depths, ends, tops, heights } = icicle;
  for (let topic = focus; topic < at(ends, focus) && at(tops, topic) <= leaf;) {
    if (leaf >= at(tops, topic) + at(heights, topic)) topic = at(ends, topic);
    else if (at(depths, topic) === at(depths, focus) + column) return topic;
    else topic++;
  }
  return undefined;
}

/** The least change of a viewport that shows a topic. */
export function showing(icicle: Icicle, viewport: Viewport, topic: number): Viewport {
  const { depths, parents, ends, tops, heights } = icicle;
  const { focus, top, height } = viewport;
  const isInside =
    topic >= focus && topic < at(ends, focus) && at(depths, topic) - at(depths, focus) < MAX_COLUMNS;
  if (!isInside) return viewportOn(icicle, Math.max(0, at(parents, topic)));
  const nearest = Math.min(
    Math.max(top, at(tops, topic) + 1 - height),
    at(tops, topic) + at(heights, topic) - 1,
  );
  return confined(icicle, { focus, top: nearest, height });
}
