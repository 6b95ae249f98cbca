import stringWidth from 'string-width';
import { counted } from '../../engine/counted.ts';
import { cellAt, cellText, type TableRow } from '../../tables/cells.ts';
import type { Rows } from '../../tables/writeTable.ts';
import { printable } from './printable.ts';

/** Columns are sized by the first rows, so that the rest can be streamed. */
const SIZING_ROWS = 200;

/** A column cut any narrower says nothing, so it is better left out. */
const MIN_COLUMN_WIDTH = 12;

/** With no terminal to fit, a longer value runs on, and does not widen every row. */
const MAX_PADDED_WIDTH = 80;

const GAP = '  ';

/** Rows as lines for people to read, cut to fit `width` characters if that is finite. */
export async function* textTable(headers: string[], rows: Rows, width: number): AsyncGenerator<string> {
  const first: TableRow[] = [];
  let layout: Layout | undefined;
  for await (const row of rows) {
    if (layout) {
      yield layout.line(row);
    } else if (first.push(row) === SIZING_ROWS) {
      layout = new Layout(headers, first, width);
      yield layout.opening(first);
    }
  }
  if (first.length === 0) return;
  if (!layout) {
    const isOnePage = headers.length > 1 && first.every((row) => row._url === first[0]._url);
    const shown = headers.filter((header) => header !== '_url' || !isOnePage || width === Infinity);
    layout = new Layout(shown, first, width);
    yield layout.opening(first);
  }
  yield layout.closing();
}

class Layout {
  readonly #headers: string[];
  readonly #widths: number[];
  readonly #cuts: boolean;

  constructor(headers: string[], rows: TableRow[], width: number) {
    const widths = headers.map((header) =>
      Math.max(stringWidth(header), ...rows.map((row) => stringWidth(textOf(row, header)))),
    );
    this.#headers = headers;
    this.#cuts = width !== Infinity;
    this.#widths = this.#cuts ? fit(widths, width) : widths.map((own) => Math.min(own, MAX_PADDED_WIDTH));
  }

  opening(rows: TableRow[]): string {
    const rule = this.#widths.map((width) => '─'.repeat(width));
    return [
      this.#join(this.#headers.map(oneLine)),
      this.#join(rule),
      ...rows.map((row) => this.line(row)),
    ].join('');
  }

  line(row: TableRow): string {
    return this.#join(this.#headers.map((header) => textOf(row, header)));
  }

  closing(): string {
    const hidden = this.#headers.length - this.#widths.length;
    return hidden > 0 ? `… and ${counted(hidden, 'more column')}. See them all with --format json.\n` : '';
  }

  #join(texts: string[]): string {
    const cells = this.#widths.map((width, column) => {
      const text = this.#cuts ? cut(texts[column], width) : texts[column];
      return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
    });
    return `${cells.join(GAP).trimEnd()}\n`;
  }
}

function textOf(row: TableRow, header: string): string {
  return oneLine(cellText(cellAt(row, header)));
}

function oneLine(text: string): string {
  return printable(text.replaceAll('\n', ' · '));
}

/** The widths of as many columns as have room, with the widest ones narrowed first. */
function fit(widths: number[], room: number): number[] {
  const capped = (count: number, cap: number): number[] =>
    widths.slice(0, count).map((own) => Math.min(own, cap));
  const fits = (tried: number[]): boolean =>
    tried.reduce((sum, own) => sum + own + GAP.length, 0) <= room + GAP.length;
  let count = 1;
  while (count < widths.length && fits(capped(count + 1, MIN_COLUMN_WIDTH))) count++;
  let cap = room;
  while (!fits(capped(count, cap))) cap--;
  return capped(count, cap);
}

/** Addresses differ at their ends, and other text at its start. */
function cut(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const keepsEnd = /^(https?|file):\/\//.test(text);
  const characters = keepsEnd ? [...text].slice(-width) : [...text].slice(0, width);
  while (characters.length > 0 && stringWidth(characters.join('')) >= width)
    characters.splice(keepsEnd ? 0 : -1, 1);
  return keepsEnd ? `…${characters.join('')}` : `${characters.join('')}…`;
}
