import { LRUCache } from 'lru-cache';
import { fitsDesktop } from './fitsDesktop.ts';
import { readDeclaration, type Declaration } from './Style.ts';

/** The part of a style sheet that can change what text is seen on a desktop. */
export interface Sheet {
  /** The same for sheets with the same text. */
  id: number;
  /** Addresses, as they are written. */
  imports: string[];
  /** The names of its cascade layers, the weakest first. */
  layers: string[];
  rules: StyleRule[];
}

export interface StyleRule {
  /** A list of selectors, with those of the rules around it worked in. */
  selectors: string;
  /** Empty for a rule in no layer. */
  layer: string;
  /** What it declares, as written. Few of a sheet's rules are ever wanted, so it is read by `readDeclarations` only then. */
  body: string;
}

/**
 * Finds the marks that give a sheet its structure, and the comments, strings, escapes and addresses in which they mean nothing.
 * Jumping from one to the next is many times quicker than tokenizing a sheet, of which little matters here.
 */
const marking = (marks: string): RegExp =>
  new RegExp(
    String.raw`[${marks}]|/\*[^]*?(?:\*/|$)|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|\\[^]|url\((?!\s*["'])[^)]*`,
    'gi',
  );
const BRACES = marking('{}');
const SEMICOLONS = marking(';');
const IMPORT = /^@import\s*(?:url\(\s*)?["']?([^"')]*)["']?\s*\)?\s*(?:layer(?:\([^)]*\))?)?(.*)$/is;
/** Nesting can double a selector's length at each level. */
const LONGEST_SELECTORS = 20_000;
const MAX_CACHED_CHARACTERS = 30_000_000;

const known = new LRUCache<string, Sheet>({
  maxSize: MAX_CACHED_CHARACTERS,
  max: 2000,
  sizeCalculation: (_, css) => css.length + 1,
});
let sheetsRead = 0;

/** A site's pages share their sheets, so each is read once. */
export function readSheet(css: string): Sheet {
  let sheet = known.get(css);
  if (!sheet) {
    // A slice keeps its whole page in memory, and a copy does not.
    const copy = structuredClone(css);
    known.set(copy, (sheet = parse(copy)));
  }
  return sheet;
}

/** The declarations of a rule's body, or of a `style` attribute. */
export function readDeclarations(css: string): Declaration[] {
  return statementsOf(css).flatMap(readDeclaration);
}

function parse(css: string): Sheet {
  const sheet: Sheet = { id: sheetsRead++, imports: [], layers: [], rules: [] };
  /** The open blocks. Null stands for one that does not apply. */
  const open: (StyleRule | null)[] = [{ selectors: '', layer: '', body: '' }];
  const add = (statements: string, block: StyleRule): void => {
    if (!block.selectors)
      return statementsOf(statements).forEach((text) => noteStatement(text.trim(), sheet));
    if (block.body === '') sheet.rules.push(block);
    block.body += block.body === '' ? statements : `;${statements}`;
  };
  eachPiece(css, BRACES, (text, mark) => {
    const block = open[open.length - 1];
    if (mark === '{') {
      if (!block) return open.push(null);
      const prelude = text.includes(';') ? (statementsOf(text).at(-1) ?? '') : text;
      if (prelude.length < text.length) add(text.slice(0, text.length - prelude.length), block);
      return open.push(blockOpenedBy(prelude.replace(/^(?:\s|<!--|-->)+/, '').trim(), block, sheet));
    }
    if (block && text !== '') add(text, block);
    if (open.length > 1) open.pop();
  });
  return sheet;
}

function statementsOf(css: string): string[] {
  const statements: string[] = [];
  eachPiece(css, SEMICOLONS, (text) => statements.push(text));
  return statements;
}

/** Visits each piece of text without its comments, and the mark that ends it. The last has none. */
function eachPiece(css: string, marks: RegExp, visit: (text: string, mark: string) => unknown): void {
  let text = '';
  let from = 0;
  marks.lastIndex = 0;
  for (let found = marks.exec(css); found; found = marks.exec(css)) {
    const mark = found[0];
    const isMark = mark === '{' || mark === '}' || mark === ';';
    if (!isMark && !mark.startsWith('/*')) continue;
    text += css.slice(from, found.index);
    from = marks.lastIndex;
    if (!isMark) continue;
    visit(text, mark);
    text = '';
  }
  visit(text + css.slice(from), '');
}

function blockOpenedBy(prelude: string, outer: StyleRule, sheet: Sheet): StyleRule | null {
  const inner: StyleRule = { selectors: outer.selectors, layer: outer.layer, body: '' };
  if (!prelude.startsWith('@')) {
    inner.selectors = outer.selectors ? nested(prelude, outer.selectors) : prelude;
    return inner.selectors ? inner : null;
  }
  const [, name, condition] = /^@([\w-]*)\s*(.*)$/s.exec(prelude.toLowerCase()) ?? [];
  if (name === 'media') return fitsDesktop(condition) ? inner : null;
  if (name === 'supports') return condition.startsWith('not') ? null : inner;
  if (name !== 'layer') return null;
  inner.layer ||= condition || `layer ${sheet.id}.${sheet.layers.length}`;
  sheet.layers.push(inner.layer);
  return inner;
}

/** The selectors of a nested rule as they would be written at the top, or nothing if they grow too long. */
function nested(selectors: string, outer: string): string {
  const parts = selectors.includes('&') ? selectors.split('&') : ['', ` :is(${selectors})`];
  if (selectors.length + parts.length * outer.length > LONGEST_SELECTORS) return '';
  if (/^[>+~]/.test(selectors)) return `:is(${outer}) ${selectors}`;
  return parts.join(/[\s,>+~]/.test(outer) ? `:is(${outer})` : outer);
}

function noteStatement(text: string, sheet: Sheet): void {
  const [, address, media] = IMPORT.exec(text) ?? [];
  if (address && fitsDesktop(media)) sheet.imports.push(address.trim());
  if (!text.startsWith('@layer ')) return;
  for (const name of text.slice('@layer '.length).split(',')) sheet.layers.push(name.trim().toLowerCase());
}
