import type { Heading, Text } from 'mdast';
import { groupBy } from '../collections.ts';
import { writeMarkdown } from '../content/index.ts';
import { collapseWhitespace } from '../html/index.ts';

export interface Listed {
  name: string;
  path: string;
  description?: string;
}

const textOf = (text: string): Text => ({ type: 'text', value: collapseWhitespace(text) });

export function headingLine(depth: Heading['depth'], text: string): string {
  return writeMarkdown([{ type: 'heading', depth, children: [textOf(text)] }]);
}

/** An index in the form of llmstxt.org: the site's name, and then a list of links for each of its main folders. */
export function* llmsText([home, ...files]: Listed[]): Generator<string> {
  yield `${headingLine(1, home.name)}\n`;
  if (home.description)
    yield `\n> ${writeMarkdown([{ type: 'paragraph', children: [textOf(home.description)] }])}\n`;
  const folders = groupBy([home, ...files], ({ path }) => path.slice(0, path.indexOf('/') + 1));
  for (const folder of folders) {
    const lines = folder.map(({ name, path, description }) => {
      // Many sites describe every page as they do the site.
      const note = description && description !== home.description ? [textOf(`: ${description}`)] : [];
      const link = { type: 'link' as const, url: path, children: [textOf(name)] };
      return {
        type: 'listItem' as const,
        children: [{ type: 'paragraph' as const, children: [link, ...note] }],
      };
    });
    const heading = headingLine(2, folder[0] === home ? 'Pages' : folder[0].name);
    yield `\n${heading}\n\n${writeMarkdown([{ type: 'list', spread: false, children: lines }])}\n`;
  }
}
