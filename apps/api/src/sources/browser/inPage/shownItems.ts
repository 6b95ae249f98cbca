/** The hash of what an element shows, and the length of its text. */
export type Item = [hash: number, length: number];

/**
 * Each element that shows something, by its kind: its tag, under the tags and first classes of those around it. The
 * rows of a list are of one kind, whichever page it is turned to. What buttons say is left out.
 */
export function shownItems(): [kind: number, items: Item[]][] {
  const kinds = new Map<number, Item[]>();
  const hashOf = (text: string, seed: number): number => {
    let hash = seed;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
    return hash;
  };

  function read(element: Element, place: number): Item {
    let [hash, length] = [hashOf(element.getAttribute('src') ?? '', 1), 0];
    const inner = hashOf(`${element.tagName}.${element.classList[0] ?? ''}`, place);
    for (const child of [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes]) {
      const text = child instanceof Text ? child.data.trim() : '';
      const isShown = child instanceof Element && !child.matches('script, style, button, select');
      const [own, size] = isShown ? read(child, inner) : [hashOf(text, 1), text.length];
      if (size > 0) [hash, length] = [hashOf(String(own), hash), length + size];
    }
    if (element.tagName === 'IMG') length++;
    const isHidden = !element.checkVisibility() && getComputedStyle(element).display !== 'contents';
    if (length === 0 || isHidden) return [0, 0];
    const kind = hashOf(element.tagName, place);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push([hash, length]);
    return [hash, length];
  }

  read(document.body ?? document.documentElement, 1);
  return [...kinds];
}
