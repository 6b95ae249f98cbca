import { tokenizer, TokenType, type CSSToken } from '@csstools/css-tokenizer';
import { fitsDesktop } from '../html/index.ts';
import { assetAddress, mediaAddress, type Assets, type AssetUrl } from './assetAddress.ts';

/** Shown links have this in place of `href`, so that they lead nowhere. Selectors are changed to match. */
export const LINK_ATTRIBUTE = 'data-href';

/** Loads nothing, and leaves the rest of its declaration valid. */
const NO_ADDRESS = 'data:,';

const NAMESPACE = /^http:\/\/www\.w3\.org\/(1999\/(xhtml|xlink)|2000\/svg)$/;
const IMAGE_LISTS = new Set(['image-set', '-webkit-image-set', 'image']);
const ADDRESS_FUNCTIONS = new Set(['url', 'src', ...IMAGE_LISTS]);

/**
 * Sends every address in a stylesheet, a `style` attribute or a single value through `assetUrl`. It works on
 * the standard's tokens, not on a parsed tree, so that broken CSS breaks here just as it does in a browser.
 */
export function rewriteStyles(css: string, cssUrl: string, assetUrl: AssetUrl): string {
  const rewriter = new Rewriter({ baseUrl: cssUrl, assetUrl });
  const tokens = tokenizer({ css });
  const parts: string[] = [];
  while (!tokens.endOfFile()) parts.push(rewriter.rewrite(tokens.nextToken()));
  return parts.join('');
}

class Rewriter {
  readonly #assets: Assets;
  /** The names of the open functions. A plain bracket has an empty one. */
  readonly #functions: string[] = [];
  #atRule = '';
  /** A colon is held back until the next token shows whether it starts `:link`. */
  #colon = '';
  #previous?: TokenType;
  /** The queries of the `@media` rule that is being read. */
  #queries = '';

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  rewrite(token: CSSToken): string {
    if (this.#atRule === 'media') return this.#inMediaQueries(token);
    const colon = this.#colon;
    this.#colon = token[0] === TokenType.Colon ? ':' : '';
    const isLinkSelector = colon && token[0] === TokenType.Ident && /^(any-)?link$/i.test(token[4].value);
    const text = isLinkSelector ? `[${LINK_ATTRIBUTE}]` : colon + this.#textOf(token);
    this.#previous = token[0];
    return text;
  }

  /** Queries are settled as on a desktop, so that a pane of any width shows the text that rules read. */
  #inMediaQueries([type, text]: CSSToken): string {
    if (type !== TokenType.OpenCurly && type !== TokenType.Semicolon && type !== TokenType.CloseCurly) {
      if (type !== TokenType.Comment) this.#queries += text;
      return '';
    }
    const settled = settledMedia(this.#queries);
    this.#atRule = this.#queries = '';
    return ` ${settled}${text}`;
  }

  #textOf(token: CSSToken): string {
    switch (token[0]) {
      case TokenType.URL:
        return `url(${this.#address(token[4].value)})`;
      case TokenType.String:
        return this.#expectsAddress() ? this.#address(token[4].value) : token[1];
      case TokenType.BadURL:
        return `url(${this.#address('')})`;
      case TokenType.Function:
        return this.#open(token[4].value.toLowerCase(), token[1]);
      case TokenType.OpenParen:
        return this.#open('', token[1]);
      case TokenType.CloseParen:
        this.#functions.pop();
        return token[1];
      case TokenType.AtKeyword:
        this.#atRule = token[4].value.toLowerCase();
        return token[1];
      case TokenType.Semicolon:
      case TokenType.OpenCurly:
        this.#atRule = '';
        return token[1];
      case TokenType.Ident:
        return this.#previous === TokenType.OpenSquare && token[1] === 'href' ? LINK_ATTRIBUTE : token[1];
      case TokenType.Colon:
        return '';
      // A `style` element must hold nothing that looks like a tag or a comment.
      case TokenType.Delim:
        return token[1] === '<' ? '< ' : token[1];
      case TokenType.CDO:
        return ' ';
      case TokenType.Comment:
        return '/**/';
      default:
        return token[1];
    }
  }

  #open(name: string, text: string): string {
    // A function such as var() could bring in a string that was never seen as an address.
    const isSmuggler =
      IMAGE_LISTS.has(this.#functions.at(-1) ?? '') && !/^(url|type|.*-gradient)$/.test(name);
    this.#functions.push(name);
    return isSmuggler ? 'invalid(' : text;
  }

  #expectsAddress(): boolean {
    const within = this.#functions.at(-1);
    return within === undefined ? this.#atRule === 'import' : ADDRESS_FUNCTIONS.has(within);
  }

  /** The CSS string that replaces an address. */
  #address(address: string): string {
    if (this.#atRule === 'import') return quote(assetAddress(address, this.#assets) ?? NO_ADDRESS);
    const loadsNothing = address.startsWith('#') || (this.#atRule === 'namespace' && NAMESPACE.test(address));
    return quote(loadsNothing ? address : (mediaAddress(address, this.#assets) ?? NO_ADDRESS));
  }
}

export function settledMedia(queries: string): string {
  return fitsDesktop(queries.toLowerCase()) ? 'all' : 'not all';
}

export function escapeCssCharacter(character: string): string {
  return `\\${character.charCodeAt(0).toString(16)} `;
}

function quote(text: string): string {
  return `"${text.replace(/["\\\n\r\f]/g, escapeCssCharacter)}"`;
}
