import type { Frame } from '../../engine/content/index.ts';
import { readDocument } from '../../engine/html/index.ts';
import type { Page, Span } from '../../engine/Page.ts';
import { framesOf, readPage, type Answer, type Kind, type ReadOptions } from '../../engine/reading/index.ts';

export interface ReadField extends Partial<Pick<Answer, 'value' | 'text' | 'currency' | 'flag'>> {
  name: string;
  span?: Span;
  declaredAt?: string;
}

export function framesTask(pages: Page[]): Map<string, Frame> {
  return framesOf(pages);
}

export function pageReadingTask({ page, ...options }: ReadOptions & { page: Page }): {
  kind: Kind;
  fields: ReadField[];
} {
  const document = readDocument(page);
  const { kind, fields } = readPage(page, options, document);
  return {
    kind,
    fields: fields.map(({ name, answer }) => {
      if (!answer) return { name };
      const { value, text, currency, flag, shown, declared } = answer;
      const span = shown && { start: document.start(shown.node), end: document.end(shown.node) };
      return { name, value, text, currency, flag, span, declaredAt: declared?.path };
    }),
  };
}
