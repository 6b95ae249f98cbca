import { NO_NODE } from '../../html/index.ts';
import { MarkupToken, TEXT } from '../encoding/encodeLayer.ts';
import { looksLikeLabel } from '../locating/textClues.ts';
import { countEach, groupBy } from '../statistics.ts';
import { alignStrings, type AlignedColumn } from './alignStrings.ts';

/** Elements whose number is the template's, never the number of a slot's values. */
const NEVER_ITEMS = new Set([TEXT, 'td', 'th', 'br', 'hr', 'dt']);
/** Elements of which even two in a row are a list. Others need a class, or a longer row. */
const USUAL_ITEMS = new Set(['li', 'a', 'dd']);
const LONGEST_LABEL = 40;
const LABELLED = ':';

/** Aligns one layer of the records, given as one token string each. */
export function alignLayer(strings: MarkupToken[][]): AlignedColumn<MarkupToken>[] {
  addTellingClasses(strings);
  addLabels(strings);
  return withMovedColumnsJoined(alignStrings(withRepeatsGathered(strings)));
}

/** A class joins the symbol if it tells an element from its siblings, and not one record from another. */
function addTellingClasses(strings: MarkupToken[][]): void {
  const kindOf = ({ page, range }: MarkupToken): string => page.kind(range.from);
  const elements = strings.map((tokens) => tokens.filter(({ name }) => name !== TEXT));
  const sets = elements.map((tokens) => groupBy(tokens, ({ name }) => name));
  const varying = new Set<string>();
  for (const [name, counts] of groupBy(sets.flat(), ([first]) => first.name).map(countsByName)) {
    if (new Set(counts).size > 1) varying.add(name);
  }
  const beside = sets.flat().map((like) => [...new Set(like.map(kindOf))]);
  const telling = new Set(beside.filter((kinds) => kinds.length > 1).flat());
  const counts = countEach(beside.flat());
  for (const token of elements.flat()) {
    const kind = kindOf(token);
    if (varying.has(token.name) && telling.has(kind) && (counts.get(kind) ?? 0) > 1) token.symbol = kind;
  }
}

function countsByName(rows: MarkupToken[][]): [string, number[]] {
  return [rows[0][0].name, rows.map(({ length }) => length)];
}

/** A label joins the symbol of what it opens and, if it stands alone, of the value after it. */
function addLabels(strings: MarkupToken[][]): void {
  const labels = strings.map((tokens) => tokens.map(labelOf));
  const counts = countEach(labels.flatMap((own) => [...new Set(own)]));
  const recurring = [...counts].filter(
    ([label, count]) => label && count >= Math.min(strings.length, Math.max(2, strings.length / 4)),
  );
  if (recurring.length === 0) return;
  strings.forEach((tokens, row) => {
    const hasSeveral = labels[row].filter(Boolean).length > 1;
    tokens.forEach((token, index) => {
      const label = labels[row][index];
      if (!label || !(hasSeveral || (counts.get(label) ?? 0) > 1)) return;
      token.symbol = token.name + LABELLED + label;
      const next = tokens[index + 1];
      if (next && !labels[row][index + 1] && token.data.text === label)
        next.symbol = `${next.name}${LABELLED}after ${label}`;
    });
  });
}

function labelOf({ page, range }: MarkupToken): string {
  const first = page.nearestText(range.from, range.to);
  if (first === NO_NODE) return '';
  const text = page.text(first);
  return looksLikeLabel(page, first)
    ? text
    : (/^\p{L}[^:：\d]*(?::(?=\s)|：)/u.exec(text.slice(0, LONGEST_LABEL))?.[0] ?? '');
}

/** Like siblings whose number differs between the records become one token: a multi-valued slot. */
function withRepeatsGathered(strings: MarkupToken[][]): MarkupToken[][] {
  const rows = strings.map(streaksOf);
  const lengths = groupBy(rows.flat(), ([first]) => first.symbol).map((streaks) => ({
    first: streaks[0][0],
    streaks,
  }));
  const repeated = new Set(
    lengths.flatMap(({ first: { name, symbol, page, range }, streaks }) => {
      const longest = rows.map((row) =>
        Math.max(0, ...row.filter(([own]) => own.symbol === symbol).map(({ length }) => length)),
      );
      const isItem = USUAL_ITEMS.has(name) || page.document.isXml;
      const isSameKind = streaks.every((streak) =>
        streak.every((own) => own.page.kind(own.range.from) === page.kind(range.from)),
      );
      const least = isItem || (isSameKind && page.kind(range.from) !== name) ? 2 : 3;
      const varies = new Set(longest.filter(Boolean)).size > 1 || (strings.length === 1 && isItem);
      const isFlat =
        isItem || streaks.every((streak) => streak.every((own) => own.range.to - own.range.from <= 4));
      return !NEVER_ITEMS.has(name) && varies && isFlat && Math.max(...longest) >= least ? [symbol] : [];
    }),
  );
  return strings.map((tokens, row) => {
    const streaks = rows[row].filter(([first]) => repeated.has(first.symbol));
    for (const streak of streaks) streak[0].items = streak.map(({ range }) => range);
    const isInside = ({ range }: MarkupToken): boolean =>
      streaks.some(
        (streak) => range.from > streak[0].range.from && range.to <= streak[streak.length - 1].range.to,
      );
    return tokens.filter((token) => !isInside(token));
  });
}

/** The runs of tokens with one symbol, which a comma or the like between them does not end. */
function streaksOf(tokens: MarkupToken[]): MarkupToken[][] {
  const streaks: MarkupToken[][] = [];
  for (const token of tokens) {
    const last = streaks.at(-1);
    if (last?.[0].symbol === token.symbol) last.push(token);
    else if (token.name !== TEXT || !/^(?:[,;、，|/·•&]|and)$/.test(token.data.text)) streaks.push([token]);
  }
  return streaks;
}

/** Labelled fields may come in any order, which an alignment can only show as two columns. */
function withMovedColumnsJoined(columns: AlignedColumn<MarkupToken>[]): AlignedColumn<MarkupToken>[] {
  const homes = new Map<string, AlignedColumn<MarkupToken>>();
  return columns.filter((column) => {
    const token = column.find((own) => own !== null);
    if (!token || (token.symbol === token.name && !token.page.document.isXml)) return true;
    const home = homes.get(token.symbol);
    if (!home || column.some((own, row) => own && home[row])) return homes.set(token.symbol, column);
    column.forEach((own, row) => (home[row] ??= own));
    return false;
  });
}
