const MARKUP_ENCODINGS = ['block-tag', 'all-tag'] as const;
export const TEXT_ENCODINGS = ['paragraph', 'sentence', 'phrase', 'word', 'symbol'] as const;
/** The encoding hierarchy of Chang's Table 1, from the coarsest level to the finest. */
export const ENCODINGS = [...MARKUP_ENCODINGS, ...TEXT_ENCODINGS] as const;
export type MarkupEncoding = (typeof MARKUP_ENCODINGS)[number];
export type TextEncoding = (typeof TEXT_ENCODINGS)[number];
export type Encoding = MarkupEncoding | TextEncoding;

export function isMarkupEncoding(encoding: Encoding): encoding is MarkupEncoding {
  return MARKUP_ENCODINGS.some((markup) => markup === encoding);
}
