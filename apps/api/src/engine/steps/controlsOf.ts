import { cached, groupBy } from '../collections.ts';
import { collapseWhitespace, NO_NODE, type Document } from '../html/index.ts';
import { shortened } from '../shortened.ts';
import type { Clues, ControlKind } from './Step.ts';

/** How a browser's copy of a page marks what only the browser can tell: that an element is pressable, or out of sight. */
export const SIGHT_ATTRIBUTE = 'data-siteloom-sight';

const LONGEST_CLUE = 200;
const BUTTON_TYPES = new Set(['submit', 'button', 'image', 'reset']);
const PRESSABLE_ROLE = /^(button|link|tab|option|menuitem\w*|combobox|checkbox|radio|switch|treeitem)$/;
/** A field with no label is named by a text this few nodes before it. */
const NEAR_NODES = 6;

/** Something on a page that can be filled, chosen from or pressed. */
export interface Control {
  node: number;
  /** The `form` element that it belongs to. */
  form: number | undefined;
  isShown: boolean;
  clues: Clues & { kind: ControlKind };
}

export interface MenuOption {
  node: number;
  label: string;
  value: string;
}

export function controlsOf(page: Document): Control[] {
  const document = page.inSight('all');
  const ids = new Map<string, number>();
  const labels = new Map<string, number>();
  document.eachAttribute(['id', 'for'], (node, name, value) =>
    cached(name === 'id' ? ids : labels, value, () => node),
  );

  const controls: Control[] = [];
  for (let node = 0; node < document.size; node++) {
    const kind = kindOf(document, node);
    if (!kind) continue;
    const own = (name: string): string | undefined => document.attribute(node, name);
    const labelled = (own('aria-labelledby') ?? '').split(/\s+/).flatMap((id) => ids.get(id) ?? []);
    const label = labels.get(own('id') ?? '') ?? closest(document, node, 'label');
    const hasValue = (kind === 'box' || kind === 'button') && own('name') && own('value');
    const clues = tidied({
      label: labelOf(document, node, kind, labelled.length > 0 || label === undefined ? labelled : [label]),
      name: hasValue ? `${own('name')}=${own('value')}` : own('name'),
      id: own('id'),
      placeholder: own('placeholder'),
      href: own('href'),
    });
    const form =
      kind === 'link' ? undefined : (ids.get(own('form') ?? '') ?? closest(document, node, 'form'));
    const isShown = page.isShown(node) && own(SIGHT_ATTRIBUTE) !== 'unseen';
    controls.push({ node, form, isShown, clues: { kind, ...clues } });
  }
  for (const together of groupBy(controls, ({ form }) => form))
    if (together[0].form !== undefined) addFormClues(together);
  return controls;
}

/** Those that can be chosen. */
export function optionsOf(page: Document, menu: number): MenuOption[] {
  const document = page.inSight('all');
  return document
    .elements('option', menu)
    .filter((node) =>
      [node, document.parent(node)].every((own) => document.attribute(own, 'disabled') === undefined),
    )
    .map((node) => ({
      node,
      label: document.attribute(node, 'label') || document.text(node),
      value: document.attribute(node, 'value') ?? document.text(node),
    }));
}

/** What "each option" stands for: their labels, or the values of those that share one. A prompt with no value is none. */
export function choicesOf(document: Document, menu: number): string[] {
  const options = optionsOf(document, menu).filter(({ value }) => value !== '');
  const choices = groupBy(options, ({ label }) => label).flatMap((like) =>
    like.length === 1 && like[0].label ? like[0].label : like.map(({ value }) => value),
  );
  return [...new Set(choices)];
}

export function typeOf(document: Document, node: number): string {
  return document.attribute(node, 'type')?.toLowerCase() ?? '';
}

export function closest(document: Document, node: number, name: string): number | undefined {
  let above = document.parent(node);
  while (above !== NO_NODE && document.name(above) !== name) above = document.parent(above);
  return above === NO_NODE ? undefined : above;
}

function kindOf(document: Document, node: number): ControlKind | undefined {
  const name = document.name(node);
  if (name.startsWith('#') || name === 'option') return undefined;
  if (name === 'select') return 'menu';
  if (name === 'textarea') return 'field';
  if (name === 'a' && document.attribute(node, 'href') !== undefined) return 'link';
  if (name === 'input') {
    const type = typeOf(document, node);
    if (type === 'hidden' || type === 'file') return undefined;
    if (type === 'checkbox' || type === 'radio') return 'box';
    return type === 'password' ? 'password' : BUTTON_TYPES.has(type) ? 'button' : 'field';
  }
  const isPressable =
    name === 'button' ||
    name === 'summary' ||
    PRESSABLE_ROLE.test(document.attribute(node, 'role') ?? '') ||
    document.attribute(node, 'onclick') !== undefined ||
    document.attribute(node, SIGHT_ATTRIBUTE) === 'pressable';
  return isPressable ? 'button' : undefined;
}

function labelOf(document: Document, node: number, kind: ControlKind, labels: number[]): string | undefined {
  const own = (name: string): string | undefined => document.attribute(node, name)?.trim();
  // A label may hold its own menu, with all its options.
  const written = labels
    .map((label) => document.text(label).replace(document.text(node), ''))
    .join(' ')
    .trim();
  if (kind === 'button' || kind === 'link') {
    const [image = node] = document.elements('img', node);
    const shown = document.name(node) === 'input' ? own('value') : document.text(node);
    const words = /[\p{L}\p{N}]/u.test(shown ?? '') ? shown : undefined;
    return words || own('aria-label') || written || own('title') || document.attribute(image, 'alt') || shown;
  }
  return (
    written || own('aria-label') || own('placeholder') || own('title') || textBeside(document, node, kind)
  );
}

/** A box stands before its words, and a field after them. */
function textBeside(document: Document, node: number, kind: ControlKind): string | undefined {
  const near = Array.from({ length: NEAR_NODES }, (_, far) =>
    kind === 'box' ? node + far + 1 : node - far - 1,
  );
  const first = near.find(
    (own) => own > 0 && own < document.size && (document.isText(own) || kindOf(document, own)),
  );
  const isFree =
    first !== undefined && document.isText(first) && document.name(document.parent(first)) !== 'option';
  return isFree ? document.text(first) : undefined;
}

function addFormClues(controls: Control[]): void {
  const names = controls.flatMap(({ clues: { kind, name } }) =>
    kind === 'button' || kind === 'box' ? [] : (name ?? []),
  );
  for (const like of groupBy(controls, ({ clues }) => clues.kind)) {
    for (const [index, { clues }] of like.entries())
      Object.assign(clues, tidied({ form: names.join(' '), place: `${index + 1}/${like.length}` }));
  }
}

function tidied(clues: Omit<Clues, 'kind'>): Omit<Clues, 'kind'> {
  const entries = Object.entries(clues).map(([name, text = '']) => [
    name,
    shortened(collapseWhitespace(text), LONGEST_CLUE),
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}
