import { findMainContent, markdownOf, plainTextOf, type Frame } from '../content/index.ts';
import { readDocument } from '../html/index.ts';
import { InputError } from '../InputError.ts';
import type { Page } from '../Page.ts';
import type { Answer } from './Answer.ts';
import { COLUMN_TYPES, isStandardColumn, KINDS, STANDARD_COLUMNS, type Kind } from './kinds.ts';
import { labelledAnswer } from './labelledAnswer.ts';
import { PageView } from './page/PageView.ts';
import { readSubject } from './readSubject.ts';

export interface ReadOptions {
  /** What the page is, where that is known. */
  kind?: Kind;
  /** The only columns to give: standard names, or labels as the page has them. */
  fields?: readonly string[];
  /** What the site's template repeats, which is left out of the main content. */
  frame?: Frame;
}

export interface PageReading {
  kind: Kind;
  /** In the order of a table. Only a field that was asked for by name can lack an answer. */
  fields: { name: string; answer?: Answer }[];
}

export const CONTENT_COLUMNS = ['text', 'markdown'] as const;
const MAX_FIELDS = 100;
/** What a row holds beside its fields. */
const TAKEN = /^(?:_url|_flags|__proto__)$/;

/** `document` is the page, for a caller that has read it already. The answers’ nodes are its own. */
export function readPage(page: Page, options: ReadOptions = {}, document = readDocument(page)): PageReading {
  checkReadOptions(options);
  const view = new PageView(page, document);
  const subject = readSubject(view, options.kind);
  const { setting } = view;
  let content: number[] | undefined;
  const answerTo = (name: string): Answer | undefined => {
    if (name === 'text' || name === 'markdown') {
      content ??= findMainContent(document, { frame: options.frame });
      const text =
        name === 'text' ? plainTextOf(document, content) : markdownOf(document, content, setting.baseUrl);
      return text ? { value: text, text, chance: 1 } : undefined;
    }
    if (!isStandardColumn(name)) return labelledAnswer(subject, name);
    const isOwn = STANDARD_COLUMNS[subject.kind].includes(name);
    // A page of another kind may still have such a label.
    return isOwn || COLUMN_TYPES[name] !== 'text' ? subject.answers[name] : labelledAnswer(subject, name);
  };
  const names = options.fields ? fieldNamesOf(options.fields) : columnsRead([subject.kind]);
  const fields = names.map((name) => ({ name, answer: answerTo(name) }));
  return { kind: subject.kind, fields: options.fields ? fields : fields.filter(({ answer }) => answer) };
}

/** What is read from pages of these kinds, when no fields are named. */
export function columnsRead(kinds: readonly Kind[]): string[] {
  const standard = kinds
    .flatMap((kind) => STANDARD_COLUMNS[kind])
    .filter((name) => name !== 'link' && name !== 'markdown');
  return [...new Set(standard), ...CONTENT_COLUMNS];
}

/** Each name once, and a standard one in its standard spelling: "Old price" is `old_price`. Every row has its kind. */
export function fieldNamesOf(fields: readonly string[]): string[] {
  const names = fields.map((field) => {
    const standard = field.trim().toLowerCase().replaceAll(' ', '_');
    return isStandardColumn(standard) ? standard : field.trim();
  });
  return [...new Set(names)].filter((name) => name !== 'kind');
}

export function checkReadOptions({ kind, fields = [] }: ReadOptions): void {
  if (kind !== undefined && !KINDS.includes(kind))
    throw new InputError(`"${kind}" is not a kind of page. The kinds are ${KINDS.join(', ')}.`);
  if (fields.length > MAX_FIELDS) throw new InputError(`Ask for at most ${MAX_FIELDS} fields.`);
  for (const name of fieldNamesOf(fields)) {
    if (name === '') throw new InputError('A field’s name cannot be blank.');
    if (TAKEN.test(name)) throw new InputError(`"${name}" cannot be asked for as a field.`);
    const owner = name.replace(/_(?:currency|text)$/, '');
    if (owner !== name && isStandardColumn(owner))
      throw new InputError(`Ask for "${owner}", which brings "${name}" with it.`);
  }
}
