/** What the HTML standard says of a tag, as far as it shapes the tree and the text. */
export interface Tag {
  name: string;
  /** Starts a new line, so it parts words, and is a delimiter of the block-tag encoding. */
  isBlock: boolean;
  isVoid: boolean;
  /** Its content is never text. */
  isOpaque: boolean;
  isHeading: boolean;
  /** A link or a button. Two in a row are two words, though only a style sheet parts them. */
  isControl: boolean;
  /** There is one, and it runs to the end of the page whatever the markup says. */
  isPageWide: boolean;
  /** An end tag inside it cannot close anything outside it. */
  isScope: boolean;
  /** 1 for a cell, 2 for a row, 3 for a group of rows, 4 for a table, otherwise 0. */
  tableLevel: number;
  closesParagraph: boolean;
  /** The open elements that its start tag closes. */
  closes: readonly string[];
}

const names = (list: string): string[] => list.trim().split(/\s+/);

export const HEADINGS = names('h1 h2 h3 h4 h5 h6');
const TABLE_LEVELS = ['td th', 'tr', 'tbody thead tfoot caption colgroup', 'table'].map(names);
const CLOSES_PARAGRAPH = new Set([
  ...HEADINGS,
  ...names(`address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure
    footer form header hgroup hr li main menu nav ol p pre search section summary table ul`),
]);
const BLOCKS = new Set([
  ...CLOSES_PARAGRAPH,
  ...TABLE_LEVELS.flat(),
  ...names('html head body title br legend optgroup option select textarea'),
]);
const VOIDS = new Set(names('area base br col embed frame hr img input link meta param source track wbr'));
const OPAQUE = new Set(names('script style template iframe noembed noframes datalist svg'));
const SCOPES = new Set(names('table td th caption template object'));
const CLOSES = new Map([
  ['li', ['li']],
  ['dt', ['dt', 'dd']],
  ['dd', ['dt', 'dd']],
  ['a', ['a']],
  ['button', ['button']],
  ['option', ['option']],
  ['optgroup', ['optgroup', 'option']],
  ['rt', ['rt', 'rp']],
  ['rp', ['rt', 'rp']],
]);

const INLINES = new Set(
  names('a b big button cite code em font i label nobr noscript s small span strong sub sup time tt u'),
);

export function isHtmlName(name: string): boolean {
  return [BLOCKS, INLINES, OPAQUE].some((known) => known.has(name));
}

/** Every page has these, so they are described once. */
const COMMON_TAGS = new Map(
  [BLOCKS, INLINES, OPAQUE, VOIDS].flatMap((known) => [...known].map((name) => [name, describeTag(name)])),
);

export function htmlTag(name: string): Tag {
  return COMMON_TAGS.get(name) ?? describeTag(name);
}

function describeTag(name: string): Tag {
  return {
    name,
    isBlock: BLOCKS.has(name),
    isVoid: VOIDS.has(name),
    isOpaque: OPAQUE.has(name),
    isHeading: HEADINGS.includes(name),
    isControl: name === 'a' || name === 'button',
    isPageWide: name === 'html' || name === 'body',
    isScope: SCOPES.has(name),
    tableLevel: TABLE_LEVELS.findIndex((level) => level.includes(name)) + 1,
    closesParagraph: CLOSES_PARAGRAPH.has(name),
    closes: CLOSES.get(name) ?? [],
  };
}

/** XML gives no tag a meaning, so every element is a block that only its own end tag closes. */
export function xmlTag(name: string): Tag {
  return Object.assign(describeTag(''), { name, isBlock: true });
}
