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
  declarations: Declaration[];
}

/**
 * The marks that give a sheet its structure, and the comments, strings, escapes and addresses in which they mean nothing.
 * Jumping from one to the next is many times quicker than tokenizing a sheet, of which little matters here.
 */
const STRUCTURE =
  /[{};]|\/\*[^]*?(?:\*\/|$)|"[^"\\\n]*(?:\\[^][^"\\\n]*)*"?|'[^'\\\n]*(?:\\[^][^'\\\n]*)*'?|\\[^]|url\((?!\s*["'])[^)]*/gi;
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

/** The declarations of a `style` attribute. */
export function readInlineStyle(css: string): Declaration[] {
  return parse(`*{${css}}`).rules.flatMap(({ declarations }) => declarations);
}

function parse(css: string): Sheet {
  const sheet: Sheet = { id: sheetsRead++, imports: [], layers: [], rules: [] };
  /** The open blocks. Null stands for one that does not apply. */
  const open: (StyleRule | null)[] = [{ selectors: '', layer: '', declarations: [] }];
  for (const [text, mark] of statementsOf(css)) {
    const block = open[open.length - 1];
    if (mark === '{') {
      open.push(block && blockOpenedBy(text.replace(/^(?:\s|<!--|-->)+/, '').trim(), block, sheet));
      continue;
    }
    if (block?.selectors) {
      for (const declaration of readDeclaration(text)) {
        if (block.declarations.push(declaration) === 1) sheet.rules.push(block);
      }
    } else if (block) {
      noteStatement(text.trim(), sheet);
    }
    if (mark === '}' && open.length > 1) open.pop();
  }
  return sheet;
}

/** Each piece of text without its comments, and the brace or semicolon that ends it. */
function* statementsOf(css: string): Generator<[text: string, mark: string]> {
  let [text, from] = ['', 0];
  for (const { 0: found, index } of css.matchAll(STRUCTURE)) {
    const isMark = found === '{' || found === '}' || found === ';';
    if (!isMark && !found.startsWith('/*')) continue;
    text += css.slice(from, index);
    from = index + found.length;
    if (!isMark) continue;
    yield [text, found];
    text = '';
  }
  yield [text + css.slice(from), ';'];
}

function blockOpenedBy(prelude: string, outer: StyleRule, sheet: Sheet): StyleRule | null {
  const inner: StyleRule = { selectors: outer.selectors, layer: outer.layer, declarations: [] };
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
