import { groupBy } from '../../collections.ts';
import { collapseWhitespace, NO_NODE } from '../../html/index.ts';
import { isFromJson, LISTED } from '../../isFromJson.ts';
import { countEach, share } from '../../statistics.ts';
import { MarkupToken, TEXT } from './encodeLayer.ts';
import { tokenClass } from '../encoding/tokenClass.ts';
import { looksLikeLabel, openingLabel, opensPair } from '../locating/labels.ts';
import { BETWEEN_ITEMS, USUAL_ITEMS } from '../locating/twins.ts';
import { alignStrings, type AlignedColumn } from './alignStrings.ts';

/** Elements whose number is the template's, never the number of a slot's values. */
const NEVER_ITEMS = new Set([TEXT, 'td', 'th', 'br', 'hr', 'dt', 'b', 'i', 'em', 'strong', 'font']);
/** Anything larger is a section that happens to begin with a label. */
const MAX_FIELD_NODES = 24;
/** An item of a slot has at most this many nodes. More, and it has fields of its own. */
const MAX_ITEM_NODES = 4;

/** Aligns one layer of the records, given as one token string each. */
export function alignLayer(layer: MarkupToken[][]): AlignedColumn<MarkupToken>[] {
  const strings = withInlinesAlike(layer);
  addTellingClasses(strings);
  addLabels(strings);
  return withMovedColumnsJoined(alignStrings(withRepeatsGathered(strings)));
}

/** An inline element is a token of its own only if it holds a line break. Where one does, its likes are too. */
function withInlinesAlike(strings: MarkupToken[][]): MarkupToken[][] {
  const isInline = ({ name, page, range }: MarkupToken): boolean =>
    name !== TEXT && !page.document.isBlock(range.from);
  const kinds = new Set(strings.flatMap((tokens) => tokens.filter(isInline).map(kindOf)));
  return strings.map((tokens) =>
    tokens.map((token) => {
      const { name, page, range } = token;
      const isLike =
        name === TEXT && range.to === page.document.after(range.from) && kinds.has(kindOf(token));
      const isAlone = isLike && !tokens.some((other) => other !== token && kindOf(other) === kindOf(token));
      return isAlone ? new MarkupToken(page, range, page.document.name(range.from)) : token;
    }),
  );
}

/** A class joins the symbol if it tells an element from its siblings, and not one record from another. */
function addTellingClasses(strings: MarkupToken[][]): void {
  const namesakes = strings.flatMap((tokens) =>
    groupBy(
      tokens.filter(({ name }) => name !== TEXT),
      ({ name }) => name,
    ),
  );
  for (const rows of groupBy(namesakes, ([first]) => first.name)) {
    if (rows.every(({ length }) => length === rows[0].length)) continue;
    const kinds = rows.map((tokens) => [...new Set(tokens.map(kindOf))]);
    const telling = new Set(kinds.filter(({ length }) => length > 1).flat());
    const counts = countEach(kinds.flat());
    for (const token of rows.flat()) {
      if (telling.has(kindOf(token)) && (counts.get(kindOf(token)) ?? 0) > 1) token.symbol = kindOf(token);
    }
  }
}

function kindOf({ page, range }: MarkupToken): string {
  return page.kind(range.from);
}

/** Where records have several labelled fields or all have one, a label joins the symbol of its field, so that only its like align. */
function addLabels(strings: MarkupToken[][]): void {
  const labels = strings.map((tokens) => tokens.map(labelOf));
  const counts = countEach(labels.flatMap((own) => [...new Set(own.filter(Boolean))]));
  const recurs = (label: string): boolean =>
    (counts.get(label) ?? 0) >= Math.min(strings.length, Math.max(2, strings.length / 4));
  const isInAll = strings.length > 2 && [...counts.values()].includes(strings.length);
  if (!isInAll && !labels.some((own) => own.some(recurs) && own.filter(Boolean).length > 1)) return;
  const names = new Set(
    strings.flatMap((tokens, row) =>
      tokens.filter((_, index) => recurs(labels[row][index])).map(({ name }) => name),
    ),
  );
  // If most records have a label that no other has, it is their own data that ends in a colon.
  const hasOwnLabels =
    share(labels, (own) => own.some((label) => counts.get(label) === 1)) > 0.5 && strings.length > 3;
  strings.forEach((tokens, row) =>
    tokens.forEach((token, index) => {
      const label = labels[row][index];
      if (!label || !names.has(token.name) || (hasOwnLabels && !recurs(label))) return;
      token.symbol = `${token.name} ${label}`;
      if (token.data.text !== label) return;
      const after = labels[row].findIndex((own, at) => at > index && own !== '');
      const [value = []] = streaksOf(tokens.slice(index + 1, after < 0 ? undefined : after));
      for (const item of value) item.symbol = `${item.name} after ${label}`;
    }),
  );
}

/** The label that a token begins with, or nothing. */
export function labelOf({ page, range }: Pick<MarkupToken, 'page' | 'range'>): string {
  const first = page.nearestText(range.from, range.to);
  if (first === NO_NODE || range.to - range.from > MAX_FIELD_NODES) return '';
  return looksLikeLabel(page, first) || opensPair(page, first) ? page.text(first) : openingLabel(page, range);
}

/** Like siblings whose number differs between the records become one token: a multi-valued slot. */
function withRepeatsGathered(strings: MarkupToken[][]): MarkupToken[][] {
  const streaks = strings.flatMap(streaksOf);
  const gathered = new Set<MarkupToken>();
  for (const like of groupBy(streaks, ([first]) => first.symbol)) {
    if (!areItems(like, strings.length)) continue;
    for (const [first, ...rest] of like) {
      first.items = [first, ...rest].map(({ range }) => range);
      for (const token of rest) gathered.add(token);
    }
  }
  const isBetween = (token: MarkupToken, next: MarkupToken): boolean =>
    token.name === TEXT && gathered.has(next);
  return strings.map((tokens) =>
    tokens.filter((token, index) => !gathered.has(token) && !isBetween(token, tokens[index + 1])),
  );
}

/** Whether the streaks of one symbol, from all the records, are lists of values. */
function areItems(streaks: MarkupToken[][], records: number): boolean {
  const tokens = streaks.flat();
  const [{ name, page }] = tokens;
  if (isFromJson(page.document.source))
    return tokens.some(({ page: { document }, range }) => document.attribute(range.from, LISTED));
  if (NEVER_ITEMS.has(name) || streaks.length > 1.5 * records) return false;
  if (areFields(streaks)) return false;
  const lengths = streaks.map(({ length }) => length);
  const isUsual = USUAL_ITEMS.has(name) || page.document.isXml;
  const sharesClass =
    tokens.every((token) => kindOf(token) === kindOf(tokens[0])) && kindOf(tokens[0]) !== name;
  const varies = new Set(lengths).size > 1 || (records === 1 && isUsual);
  const areSimple =
    isUsual || name === 'p' || tokens.every(({ range }) => range.to - range.from <= MAX_ITEM_NODES);
  return varies && areSimple && Math.max(...lengths) >= (isUsual || sharesClass ? 2 : 3);
}

/** Like elements that always begin with words and end with a price, say, are fields of which some are optional. */
function areFields(streaks: MarkupToken[][]): boolean {
  const classOf = ({ data }: MarkupToken): string => tokenClass(collapseWhitespace(data.text));
  return streaks.length > 2 && streaks.every((own) => classOf(own[0]) !== classOf(own[own.length - 1]));
}

/** The runs of tokens with one symbol, which a comma or the like between them does not end. */
function streaksOf(tokens: MarkupToken[]): MarkupToken[][] {
  const streaks: MarkupToken[][] = [];
  for (const token of tokens) {
    const last = streaks.at(-1);
    if (last?.[0].symbol === token.symbol) last.push(token);
    else if (token.name !== TEXT || !BETWEEN_ITEMS.test(token.data.text)) streaks.push([token]);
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
