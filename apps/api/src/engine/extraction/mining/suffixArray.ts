/** The starts of a string's suffixes in sorted order, by prefix doubling. Symbols are numbered from 0. */
export function suffixArray(symbols: ArrayLike<number>): Int32Array {
  const { length } = symbols;
  let ranks = Int32Array.from(symbols);
  let spare = new Int32Array(length);
  const order = new Int32Array(length);
  sortByRank(Int32Array.from(order.keys()), ranks, order);
  for (let known = 1; known < length; known *= 2) {
    let filled = 0;
    for (let start = length - known; start < length; start++) spare[filled++] = start;
    for (let i = 0; i < length; i++) if (order[i] >= known) spare[filled++] = order[i] - known;
    sortByRank(spare, ranks, order);
    spare[order[0]] = 0;
    for (let i = 1; i < length; i++) {
      const a = order[i - 1];
      const b = order[i];
      const isSame =
        ranks[a] === ranks[b] && Math.max(a, b) + known < length && ranks[a + known] === ranks[b + known];
      spare[b] = spare[a] + (isSame ? 0 : 1);
    }
    [ranks, spare] = [spare, ranks];
    if (ranks[order[length - 1]] === length - 1) break;
  }
  return order;
}

/** For each suffix in sorted order, how many symbols it shares with the one before. Kasai's algorithm. */
export function commonPrefixes(symbols: ArrayLike<number>, order: Int32Array): Int32Array {
  const places = new Int32Array(order.length);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  const lengths = new Int32Array(order.length);
  for (let start = 0, shared = 0; start < order.length; start++, shared = Math.max(0, shared - 1)) {
    if (places[start] === 0) continue;
    const other = order[places[start] - 1];
    const most = order.length - Math.max(start, other);
    while (shared < most && symbols[start + shared] === symbols[other + shared]) shared++;
    lengths[places[start]] = shared;
  }
  return lengths;
}

/** A stable counting sort. */
function sortByRank(starts: Int32Array, ranks: Int32Array, sorted: Int32Array): void {
  let highest = 0;
  for (let i = 0; i < ranks.length; i++) highest = Math.max(highest, ranks[i]);
  const next = new Int32Array(highest + 2);
  for (let i = 0; i < ranks.length; i++) next[ranks[i] + 1]++;
  for (let rank = 1; rank <= highest; rank++) next[rank] += next[rank - 1];
  for (let i = 0; i < starts.length; i++) sorted[next[ranks[starts[i]]]++] = starts[i];
}
