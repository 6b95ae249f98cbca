/** Binary search: the first index from `start` at which a test holds that then holds up to `end`, or else `end`. */
export function firstIndexWhere(start: number, end: number, holds: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
