/**
 * The texts and links that the page now has and its source had not. Words are counted, so that text which a
 * script only marks up or moves is no addition. Nor is what floats over a page, such as a notice about cookies.
 */
export function additionsTo(source: string): string[] {
  const MAX_ADDITIONS = 200;
  const NOT_TEXT = 'script, style, noscript, template';
  const NOT_CONTENT = 'button, time, dialog, [role=dialog], [role=alertdialog]';
  const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const targetOf = (link: Element): string =>
    URL.parse(link.getAttribute('href') ?? '', document.baseURI)?.href.split(/#(?![!/].)/)[0] ?? '';

  function* textsIn(root: Node): Generator<[Element, string]> {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (node instanceof Element && node.shadowRoot) yield* textsIn(node.shadowRoot);
      if (node instanceof Text && parent && !parent.closest(NOT_TEXT)) yield [parent, node.data.trim()];
    }
  }

  function floats(element: Element | null): boolean {
    if (!element) return false;
    const isOverlay =
      getComputedStyle(element).position === 'fixed' && element.clientHeight < innerHeight * 0.9;
    return isOverlay || floats(element.parentElement);
  }
  const isContent = (element: Element): boolean =>
    element.checkVisibility() && !element.closest(NOT_CONTENT) && !floats(element);

  const fetched = new DOMParser().parseFromString(source, 'text/html');
  const unused = new Map<string, number>();
  for (const [, text] of textsIn(fetched)) {
    for (const word of wordsOf(text)) unused.set(word, (unused.get(word) ?? 0) + 1);
  }
  const isNew = (word: string): boolean => {
    const count = unused.get(word) ?? 0;
    unused.set(word, count - 1);
    return count <= 0;
  };
  const texts = [...textsIn(document)]
    .filter(([parent, text]) => isContent(parent) && wordsOf(text).filter(isNew).length > 0)
    .map(([, text]) => text);

  const known = new Set([location.href, ...[...fetched.links].map(targetOf)]);
  const links = [...document.links]
    .map(targetOf)
    .filter((url) => url.startsWith(location.origin) && !known.has(url));
  return [...texts, ...links].slice(-MAX_ADDITIONS).map((addition) => addition.slice(0, 200));
}
