/** The properties that can hide, strike, raise or part a text. All others are passed over. */
const PROPERTIES = [
  ...['display', 'visibility', 'opacity', 'font-size', 'text-indent', 'clip', 'clip-path', 'overflow'],
  ...['position', 'left', 'top', 'width', 'height', 'transform', 'transition', 'animation'],
  ...['text-decoration', 'vertical-align', 'float', 'gap', 'justify-content', 'flex-direction', 'content'],
  ...['margin-left', 'margin-right', 'padding-left', 'padding-right'],
];

/** Values in lower case, by property. `::before` and `::after` hold the `content` of those pseudo-elements. */
export type Style = Partial<Record<string, string>>;

export interface Declaration {
  property: string;
  value: string;
  isImportant: boolean;
}

type Expansion = (value: string) => [property: string, value: string][];

const as =
  (property: string): Expansion =>
  (value) => [[property, value]];

/** `sidesOf` picks the left and the right value out of a shorthand's list. */
const sides =
  (box: string, sidesOf: (values: string[]) => string[]): Expansion =>
  (value) => {
    const [left, right] = sidesOf(value.match(/(?:[^\s(]|\([^)]*\)*)+/g) ?? []);
    return [
      [`${box}-left`, left],
      [`${box}-right`, right],
    ];
  };

const EXPANSIONS = new Map<string, Expansion>([
  ...PROPERTIES.map((property): [string, Expansion] => [property, as(property)]),
  ...['margin', 'padding'].flatMap((box): [string, Expansion][] => [
    [box, sides(box, ([top, right = top, , left = right]) => [left, right])],
    [`${box}-inline`, sides(box, ([start, end = start]) => [start, end])],
    [`${box}-inline-start`, as(`${box}-left`)],
    [`${box}-inline-end`, as(`${box}-right`)],
  ]),
  ['font', (value) => [['font-size', /^0\w*(?=\/| )/.exec(value)?.[0] ?? 'medium']]],
  ['text-decoration-line', as('text-decoration')],
  ['column-gap', as('gap')],
  ['flex-flow', as('flex-direction')],
  ['transition-property', as('transition')],
  ['animation-name', as('animation')],
]);

const IMPORTANT = /!\s*important$/;
/** A longer value is an embedded image. */
const LONGEST_VALUE = 200;

/** What one `property: value` sets, of the properties that matter. */
export function readDeclaration(text: string): Declaration[] {
  const colon = text.indexOf(':');
  const expand = colon > 0 && EXPANSIONS.get(text.slice(0, colon).trim().toLowerCase());
  if (!expand || text.length - colon > LONGEST_VALUE) return [];
  const written = text.slice(colon + 1).trim();
  const isImportant = IMPORTANT.test(written.toLowerCase());
  const whole = written.toLowerCase().replace(IMPORTANT, '').trim();
  return whole ? expand(whole).map(([property, value]) => ({ property, value, isImportant })) : [];
}

const PIXELS_PER_EM = 16;

/** A length in pixels, roughly. A percentage is taken of a line's height. NaN for a keyword or a function. */
export function pixels(length: string | undefined): number {
  if (length === undefined) return NaN;
  const scale = length.endsWith('em') ? PIXELS_PER_EM : length.endsWith('%') ? PIXELS_PER_EM / 100 : 1;
  return Number.parseFloat(length) * scale;
}
