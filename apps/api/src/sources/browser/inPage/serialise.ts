import type { RowWatch } from './watchRows.ts';

/**
 * The page as HTML that shows the same with no script: shadow trees are written in place, and so are the
 * style rules that scripts gave straight to the browser, and the rows that a list has dropped. Undefined if that is longer than `mostCharacters`.
 * With `numbered`, it is for steps: each element is added to that list and marked with its place there, and the copy
 * tells what is typed, chosen, pressable and out of sight.
 */
export function serialise({
  mostCharacters,
  rows,
  numbered,
}: {
  mostCharacters: number;
  rows?: RowWatch;
  numbered?: Element[];
}): string | undefined {
  const gathered = rows?.gathered();
  // In a document with no window, a copy loads nothing and runs nothing.
  const inert = document.implementation.createHTMLDocument();
  const rulesOf = (sheet: CSSStyleSheet): string =>
    [...sheet.cssRules].map(({ cssText }) => cssText).join('\n');

  function childrenOf(node: Node): Node[] {
    const whole = gathered?.get(node);
    if (whole) return whole;
    if (node instanceof HTMLSlotElement && node.assignedNodes().length > 0) return node.assignedNodes();
    if (!(node instanceof Element) || !node.shadowRoot) return [...node.childNodes];
    // Out of its shadow, a component's style would apply to the whole page.
    return [...node.shadowRoot.childNodes].filter((child) => !(child instanceof HTMLStyleElement));
  }

  function mark(copy: Element, element: Element, number: number): void {
    const isPointed = (own: Element | null): boolean =>
      own !== null && getComputedStyle(own).cursor === 'pointer';
    copy.setAttribute('data-siteloom-number', String(number));
    if (!element.checkVisibility({ visibilityProperty: true }))
      copy.setAttribute('data-siteloom-sight', 'unseen');
    else if (isPointed(element) && !isPointed(element.parentElement) && !element.matches('label'))
      copy.setAttribute('data-siteloom-sight', 'pressable');
    if (element instanceof HTMLOptionElement) copy.toggleAttribute('selected', element.selected);
    if (!(element instanceof HTMLInputElement)) return;
    copy.toggleAttribute('checked', element.checked);
    if (element.value) copy.setAttribute('value', element.type === 'password' ? '••••••••' : element.value);
  }

  function copyInto(copy: Node, node: Node): void {
    if (numbered && node instanceof Element && copy instanceof Element)
      mark(copy, node, numbered.push(node) - 1);
    if (node instanceof HTMLStyleElement && node.sheet && !node.textContent?.trim()) {
      copy.textContent = rulesOf(node.sheet);
      return;
    }
    // A frame that a script has written has no address to be fetched from.
    const written =
      node instanceof HTMLIFrameElement &&
      /^(about:|javascript:|$)/.test(node.src) &&
      node.contentDocument?.body;
    if (written && written.innerText.trim()) {
      const box = inert.createElement('div');
      copy.parentNode?.replaceChild(box, copy);
      return copyInto(box, written);
    }
    for (const child of childrenOf(node)) {
      if (child.nodeName !== 'NOSCRIPT') copyInto(copy.appendChild(inert.importNode(child)), child);
    }
  }

  const root = inert.importNode(document.documentElement);
  copyInto(root, document.documentElement);
  for (const sheet of document.adoptedStyleSheets) {
    root
      .querySelector('head')
      ?.append(Object.assign(inert.createElement('style'), { textContent: rulesOf(sheet) }));
  }
  const doctype = document.doctype ? new XMLSerializer().serializeToString(document.doctype) : '';
  const html = doctype + root.outerHTML;
  return html.length <= mostCharacters ? html : undefined;
}
