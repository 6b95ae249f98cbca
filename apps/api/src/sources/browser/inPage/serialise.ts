import type { RowWatch } from './watchRows.ts';

/**
 * The page as HTML that shows the same with no script: shadow trees are written in place, and so are the
 * style rules that scripts gave straight to the browser, and the rows that a list has dropped. Undefined if that is longer than `mostCharacters`.
 */
export function serialise({
  mostCharacters,
  rows,
}: {
  mostCharacters: number;
  rows?: RowWatch;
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

  function copyInto(copy: Node, node: Node): void {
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
