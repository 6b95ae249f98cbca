import { chancesOf } from '../../reading/model/Clue.ts';
import { STANDARD_COLUMNS, type Kind, type StandardColumn } from '../../reading/index.ts';
import { best, share, sum } from '../../statistics.ts';
import { pricesIn, tokenClass } from '../encoding/tokenClass.ts';
import { BY } from '../locating/labels.ts';
import type { Excerpt } from '../page/Excerpt.ts';
import { isCell } from '../page/TableGrid.ts';
import { readStandard } from '../rules/readStandard.ts';
import type { Candidate, Sighting } from './Candidate.ts';
import {
  DESCRIPTION_CLUES,
  IMAGE_CLUES,
  isTitleLabel,
  LINK_CLUES,
  TITLE_CLUES,
  type Chosen,
  type ColumnClue,
} from './roleClues.ts';
import { TITLE_WEIGHTS } from './roleWeights.ts';

/** The roles that a column has only if the page labels it so, or its class has such a name. */
const NAMED_ROLES: Partial<Record<StandardColumn, RegExp>> = {
  sku: /(?<![a-z])sku|(?:product|item|article)[-_]*(?:code|number)/i,
  gtin: /gtin|(?<![a-z])(?:ean|upc|isbn)/i,
  brand: /brand|vendor|manufacturer/i,
  categories: /categor/i,
  rating: /rating|stars/i,
  review_count: /(?:review|rating)\S*(?:count|total|num)/i,
  authors: /author|byline/i,
  tags: /(?<![a-z])tags(?![a-z])/i,
  employer: /company|employer/i,
  venue: /venue/i,
  location: /location|address/i,
};
/** What the addresses and the headings of such lists say, in the main languages. */
const KIND_WORDS: [Kind, RegExp][] = [
  [
    'job',
    /\b(?:jobs?|careers?|vacanc\w+|stellen\w*|emplois?|empleos?|vagas?|vacatures?)\b|вакансии|求人|招聘|채용/i,
  ],
  [
    'event',
    /\b(?:events?|calendar|meetings?|veranstaltung\w*|agenda|eventos?|eventi|évènements?)\b|афиша|イベント/i,
  ],
  ['recipe', /\b(?:recipes?|rezepte?|recettes?|recetas?|receitas?|ricett[ae]|recepten)\b|рецепт|レシピ/i],
];
const BYLINE = new RegExp(`^${BY}$`, 'i');
const MOST = 0.5;

/** A plain column of a table keeps the name that its header gives it. */
export function isTitleCandidate(column: Candidate): boolean {
  const { isAddress, slot, fill, label } = column;
  const isPlainCell =
    label !== '' &&
    !isTitleLabel(label) &&
    column.shareIn(/^td$/) > MOST &&
    column.shareIn(/^(a|h\d)$/) < MOST;
  return !isPlainCell && !isAddress && !slot.multiple && fill >= MOST && slot.places[0]?.kind !== 'heading';
}

/** What a list's records are, and which of its columns have standard roles. `titles` are further options for that one. */
export function listRoles(
  candidates: Candidate[],
  titles: Candidate[],
  records: Excerpt[],
): { kind: Kind; roles: Map<Candidate, StandardColumn> } {
  const chosen = beforeTitle(candidates);
  const roles = new Map<Candidate, StandardColumn>();
  const isFree = (column: Candidate): boolean =>
    column.fill > 0 &&
    [...roles.keys()].every(
      (other) => other !== column && !column.isPartOf(other) && !other.isPartOf(column),
    );
  const give = (role: StandardColumn, column: Candidate | undefined): void => {
    if (column) roles.set((chosen[role] = column), role);
  };
  const likeliest = (
    options: Candidate[],
    clues: ColumnClue[],
    weights?: Record<string, number>,
  ): Candidate | undefined => {
    const free = options.filter(isFree);
    const chances = chancesOf(free, chosen, clues, weights);
    return sum(chances) > MOST ? free[best(free.keys(), (index) => chances[index]) ?? 0] : undefined;
  };
  const having = (attribute: string): Candidate[] =>
    candidates.filter((column) => column.attribute === attribute && !column.slot.multiple);

  give('title', likeliest([...candidates, ...titles].filter(isTitleCandidate), TITLE_CLUES, TITLE_WEIGHTS));
  give('link', likeliest(having('href'), LINK_CLUES));
  give('image', likeliest(having('src'), IMAGE_CLUES));
  const texts = candidates.filter(({ isAddress }) => !isAddress);
  const dates = texts.filter(
    ({ slot, fill }) => slot.suggestedType === 'date' && !slot.multiple && fill >= MOST,
  );
  const kind = kindOf(chosen, texts, dates, records);
  for (const role of STANDARD_COLUMNS[kind]) {
    const isDate = role === 'published' || role === 'starts';
    const options = isDate
      ? dates.filter((column) => !column.label || column.means(role))
      : texts.filter(
          (column) =>
            isNamedAs(column, role) || (role === 'review_count' && countsRatings(column, texts, chosen)),
        );
    give(
      role,
      best(options.filter(isFree), ({ fill, slot }) => fill - Number(slot.drilled) / 2),
    );
  }
  give(
    'description',
    likeliest(
      texts.filter(({ slot }) => !slot.multiple),
      DESCRIPTION_CLUES,
    ),
  );
  return { kind, roles };
}

export function beforeTitle(candidates: Candidate[]): Chosen {
  const [words, another] = candidates.filter(
    (column) =>
      isTitleCandidate(column) &&
      !column.slot.drilled &&
      column.variety > MOST &&
      column.share(({ text }) => /\p{L}{3}/u.test(text) && tokenClass(text) === 'text') > MOST,
  );
  return another ? {} : { words };
}

/** A bare whole number that follows the rating, in the records that have one. */
function countsRatings(column: Candidate, columns: Candidate[], { rating }: Chosen): boolean {
  const leaves = columns.filter(({ slot }) => slot.selected || slot === rating?.slot);
  const follows = rating !== undefined && leaves[leaves.indexOf(rating) + 1] === column && !column.label;
  return (
    follows && column.texts.every((text, row) => (rating.texts[row] ? /^\(?\d[\d,]*\)?$/.test(text) : !text))
  );
}

function isNamedAs(column: Candidate, role: StandardColumn): boolean {
  const names = NAMED_ROLES[role];
  if (
    !names ||
    column.slot.suggestedType === 'date' ||
    column.slot.suggestedType === 'money' ||
    column.length > 80
  )
    return false;
  if (
    column.share(({ text }) => /[:：]$/.test(text) || pricesIn(text).length > 0) > MOST ||
    (column.slot.folded && !column.label)
  )
    return false;
  if (role === 'rating')
    return (
      names.test(column.names + column.slot.suggestedName) &&
      column.share(
        ({ text }) =>
          /^\D*(?:[0-5](?:[.,]\d+)?)(?: ?(?:\/|\p{L}).*)?$/u.test(text) && !/review/i.test(text.slice(0, 12)),
      ) === 1
    );
  if (role === 'review_count')
    return (
      column.share(({ text }) =>
        /^\(?\d[\d.,]*\)?$/.test(text)
          ? names.test(column.names) || (/review|rating/i.test(column.names) && text.startsWith('('))
          : /^\(?\d[\d.,]* (?:reviews?|ratings?)\)?$/i.test(text),
      ) > 0.8
    );
  if (role === 'authors' && BYLINE.test(column.label)) return true;
  return column.label ? column.means(role) : names.test(column.names);
}

function kindOf({ title, link }: Chosen, texts: Candidate[], dates: Candidate[], records: Excerpt[]): Kind {
  const [{ page }] = records;
  const [heading] = page.document.elements('h1');
  const isCalled = (words: RegExp): boolean =>
    (heading !== undefined && words.test(page.text(heading))) ||
    (link !== undefined &&
      link.share(({ text }) => words.test(URL.parse(text)?.pathname.replace(/[^/]{25,}\/?$/, '') ?? '')) >
        MOST);
  const called =
    title &&
    KIND_WORDS.find(([kind, words]) => isCalled(words) && (kind !== 'event' || dates.length > 0))?.[0];
  if (called) return called;
  if (hasPrices(texts, records)) return texts.some(({ names }) => /salary/i.test(names)) ? 'job' : 'product';
  return title && link && (dates.length > 0 || texts.some((column) => isNamedAs(column, 'authors')))
    ? 'article'
    : 'other';
}

/** A budget or a balance is money too, and says so in its label. */
export function hasPrices(texts: Candidate[], records: Excerpt[]): boolean {
  const amounts = texts.filter(({ slot, fill }) => slot.suggestedType === 'money' && fill >= MOST);
  const isPrice = (column: Candidate): boolean =>
    !column.label ||
    ['price', 'old_price', 'salary_min'].some((role) => column.means(role)) ||
    /price|from/i.test(column.label);
  if (amounts.length > 0 && !amounts.some(isPrice)) return false;
  // Several columns of a table are each their own fact, whatever they are called.
  if (amounts.filter((column) => column.share(isWholeCell) > MOST).length > 1) return false;
  return (
    share(
      records,
      (record) => readStandard({ kind: 'standard', of: 'product', column: 'price' }, record).length,
    ) >= MOST
  );
}

function isWholeCell({ value: { page }, holders, text }: Sighting): boolean {
  return holders.some((node) => isCell(page.document, node) && page.text(node) === text);
}
