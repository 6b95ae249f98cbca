import type { BlockContent, Root, Text } from 'mdast';
import { gfmStrikethroughToMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { defaultHandlers, toMarkdown, type Options, type State } from 'mdast-util-to-markdown';
import type { Document } from '../../html/index.ts';
import { Excerpt } from '../Excerpt.ts';
import { TreeWriter } from './TreeWriter.ts';

/** Text, or a link's address, with none of this means nothing in Markdown, wherever it stands. */
const TEXT_SYNTAX = /[\\`*_~[\]<|{]|&#?\w+;|^(?:[-+=#>(]|\d+[.)])|[!#]$/;
const ADDRESS_SYNTAX = /[\\()<>|]|&#?\w+;/;

const OPTIONS: Options = {
  bullet: '-',
  resourceLink: true,
  // Site generators read braces as code or as attributes.
  unsafe: [{ character: '{', inConstruct: 'phrasing', notInConstruct: 'destinationRaw' }],
  handlers: {
    text: (node: Text, parent, state, info) =>
      TEXT_SYNTAX.test(node.value) ? defaultHandlers.text(node, parent, state, info) : node.value,
    root: (node: Root, parent, state, info) =>
      defaultHandlers.root(node, parent, passingPlainText(state), info),
  },
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false }), gfmStrikethroughToMarkdown()],
};

/**
 * Nodes, in document order, as GitHub's Markdown. Addresses are resolved against `baseUrl`, from `baseUrlOf`.
 * The page's text is escaped, so none of it is read as Markdown or HTML.
 */
export function markdownOf(document: Document, nodes: readonly number[], baseUrl: string): string {
  return writeMarkdown(markdownBlocksOf(document, nodes, baseUrl));
}

/** The first half of `markdownOf`, for a caller that changes the syntax tree before it is written. */
export function markdownBlocksOf(
  document: Document,
  nodes: readonly number[],
  baseUrl: string,
): BlockContent[] {
  if (nodes.length === 0) return [];
  const excerpt = new Excerpt(document, nodes);
  return new TreeWriter(excerpt, baseUrl).blocksOf([excerpt.root]);
}

export function writeMarkdown(blocks: BlockContent[]): string {
  return toMarkdown({ type: 'root', children: blocks }, OPTIONS).trimEnd();
}

/** The library tries each of its ninety escapes on every text. Passing over plain text saves more than half of its time. */
function passingPlainText(state: State): State {
  const [escape, writeChildren] = [state.safe.bind(state), state.containerPhrasing.bind(state)];
  state.safe = (text, context) => {
    const syntax = state.stack.at(-1) === 'destinationRaw' ? ADDRESS_SYNTAX : TEXT_SYNTAX;
    return text && !syntax.test(text) ? text : escape(text, context);
  };
  state.containerPhrasing = (parent, info) => {
    const only = parent.children.length === 1 ? parent.children[0] : undefined;
    return only?.type === 'text' && !TEXT_SYNTAX.test(only.value) ? only.value : writeChildren(parent, info);
  };
  return state;
}
