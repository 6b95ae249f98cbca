// The README, the changelog and the pages under docs/, taken apart.

import fs from 'node:fs';
import MarkdownIt from 'markdown-it';

export interface Block {
  /** Its page and line. */
  place: string;
  language: string;
  code: string;
  /** The `text` block that comes right after it. */
  output?: string;
}

/** As GitHub makes it. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

function readPage(file: string) {
  const tokens = new MarkdownIt().parse(fs.readFileSync(file, 'utf8'), {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open');
  const blocks: Block[] = tokens.flatMap(({ type, info, content, map }, index) => {
    const next = tokens[index + 1];
    const output = next?.info === 'text' ? next.content : undefined;
    return type === 'fence'
      ? [{ place: `${file}:${map[0] + 1}`, language: info, code: content, output }]
      : [];
  });
  return {
    file,
    blocks,
    anchors: headings.map(({ content }) => anchorOf(content)),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []) as string[],
    /** What stands in backticks. */
    names: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content) as string[],
  };
}

const docs = fs.readdirSync('docs').filter((name) => name.endsWith('.md'));

export const PAGES = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)].map(readPage);

export const pageAt = (file: string) => PAGES.find((page) => page.file === file);
