// Forms as a browser handles them with no script. What is typed or chosen is written into the page's source.

import { escapeAttribute, escapeText } from 'entities/escape';
import { decodeHTML } from 'entities/decode';
import { baseUrlOf, type Document } from '../html/index.ts';
import { closest, optionsOf, typeOf, type Control } from './controlsOf.ts';

const UNSENT_TYPES = new Set(['submit', 'button', 'image', 'reset', 'file']);

export interface Submission {
  url: string;
  isPosted: boolean;
  isMultipart: boolean;
  /** Each with the node that it is from. */
  entries: { node: number; name: string; value: string }[];
}

export function withText(document: Document, field: number, text: string): string {
  if (document.name(field) !== 'textarea') return withAttribute(document, 'value', [[field, text]]);
  const { source } = document;
  return (
    source.slice(0, document.contentStart(field)) +
    escapeText(text) +
    source.slice(document.contentEnd(field))
  );
}

export function withChoice(document: Document, menu: number, option: number): string {
  const options = document.elements('option', menu);
  return withAttribute(
    document,
    'selected',
    options.map((node) => [node, node === option ? '' : undefined]),
  );
}

/** A checkbox is turned over, and a radio button takes the place of the others of its name. */
export function withTick(document: Document, box: Control, controls: Control[]): string {
  if (typeOf(document, box.node) === 'checkbox')
    return withAttribute(document, 'checked', [
      [box.node, has(document, box.node, 'checked') ? undefined : ''],
    ]);
  const name = document.attribute(box.node, 'name');
  const group = controls.filter(
    ({ form, node }) => form === box.form && document.attribute(node, 'name') === name,
  );
  return withAttribute(
    document,
    'checked',
    group.map(({ node }) => [node, node === box.node ? '' : undefined]),
  );
}

export function submits(document: Document, node: number): boolean {
  const type = typeOf(document, node);
  if (document.name(node) === 'button') return type !== 'button' && type !== 'reset';
  return document.name(node) === 'input' && (type === 'submit' || type === 'image');
}

/** What a form sends when `button` is pressed, by the HTML standard's "constructing the entry list". */
export function submissionOf(page: Document, pageUrl: string, form: number, button?: number): Submission {
  const document = page.inSight('all');
  const setting = (name: string): string =>
    (button === undefined ? undefined : document.attribute(button, `form${name}`)) ??
    document.attribute(form, name) ??
    '';
  const id = document.attribute(form, 'id');
  const entries = ['input', 'select', 'textarea', 'button']
    .flatMap((name) => document.elements(name))
    .filter((node) =>
      has(document, node, 'form') ? document.attribute(node, 'form') === id : document.contains(form, node),
    )
    .filter((node) => !isDisabled(document, node))
    .sort((one, other) => one - other)
    .flatMap((node) => {
      const name = document.attribute(node, 'name') ?? '';
      if (node === button && typeOf(document, node) === 'image')
        return ['x', 'y'].map((axis) => ({ node, name: name ? `${name}.${axis}` : axis, value: '0' }));
      const values = node === button ? [document.attribute(node, 'value') ?? ''] : valuesOf(document, node);
      return name ? values.map((value) => ({ node, name, value: value.replace(/\r\n?|\n/g, '\r\n') })) : [];
    });
  const action = setting('action').trim();
  return {
    url: action ? (URL.parse(action, baseUrlOf(document, pageUrl))?.href ?? action) : pageUrl,
    isPosted: setting('method').toLowerCase() === 'post',
    isMultipart: setting('enctype').toLowerCase() === 'multipart/form-data',
    entries,
  };
}

export function isDisabled(document: Document, node: number): boolean {
  return [node, closest(document, node, 'fieldset') ?? node].some((own) => has(document, own, 'disabled'));
}

function valuesOf(document: Document, node: number): string[] {
  const [name, type, value] = [
    document.name(node),
    typeOf(document, node),
    document.attribute(node, 'value'),
  ];
  if (name === 'textarea') return [decodeHTML(document.rawContent(node)).replace(/^\r?\n/, '')];
  if (name === 'select') {
    const options = optionsOf(document, node);
    const chosen = options.filter((option) => has(document, option.node, 'selected'));
    const isPrompted = document.elements('option', node).some((option) => has(document, option, 'selected'));
    const sent = has(document, node, 'multiple')
      ? chosen
      : isPrompted
        ? chosen.slice(-1)
        : options.slice(0, 1);
    return sent.map((option) => option.value);
  }
  if (name === 'button' || UNSENT_TYPES.has(type)) return [];
  if (type === 'checkbox' || type === 'radio') return has(document, node, 'checked') ? [value ?? 'on'] : [];
  return [value ?? ''];
}

function has(document: Document, node: number, attribute: string): boolean {
  return document.attribute(node, attribute) !== undefined;
}

/** The source, with an attribute set on some nodes, which are in their order. Undefined takes it off. */
function withAttribute(document: Document, name: string, values: [node: number, value?: string][]): string {
  let [written, from] = ['', 0];
  for (const [node, value] of values) {
    const others = document.attributes(node).filter(([own]) => own !== name);
    const attributes = [...others, ...(value === undefined ? [] : [[name, value]])];
    const tag = [
      document.name(node),
      ...attributes.map(([own, text]) => `${own}="${escapeAttribute(text)}"`),
    ];
    written += `${document.source.slice(from, document.start(node))}<${tag.join(' ')}>`;
    from = document.contentStart(node);
  }
  return written + document.source.slice(from);
}
