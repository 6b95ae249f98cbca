/** Asking for an element's style takes a few microseconds, and what covers a page is near the top of its tree. */
const MAX_ELEMENTS = 20_000;
/** Of the window. */
const COVERING_SHARE = 0.8;
/** Two texts may overlap by design. */
const PILE_SIZE = 3;
const NOTICE = /cookie|consent|gdpr/i;

/**
 * Does what a visitor or the page's own scripts would have done by now: takes away loading screens, dialogs and
 * notices about cookies, and shows the content that was to fade in. No element is added or removed.
 */
export function uncover(page: Document): void {
  const allText = page.body?.textContent.length ?? 0;
  const floating: Element[] = [];
  const queue: Element[] = [page.documentElement];
  for (const element of queue) {
    const isWhole = element === page.documentElement || element === page.body;
    if (isWhole && getComputedStyle(element).display === 'none') force(element, { display: 'block' });
    const { display, position, opacity, visibility } = getComputedStyle(element);
    if (display === 'none') continue;

    // An app's whole content may be fixed too.
    const isMain = isWhole || (position === 'fixed' && element.textContent.length > allText / 2);
    if (position === 'fixed' && !isMain && isInTheWay(element)) {
      force(element, { display: 'none' });
      continue;
    }
    if (opacity === '0' || visibility === 'hidden') {
      // A closed menu or a waiting slide floats. What keeps its room in the page is meant to be seen.
      if (!isMain && /absolute|fixed/.test(position)) continue;
      force(element, { opacity: '1', visibility: 'visible', transform: 'none', transition: 'none' });
    }
    if (position === 'absolute') floating.push(element);
    if (queue.length < MAX_ELEMENTS) for (const child of element.children) queue.push(child);
  }
  const loose = floating.filter(isPlacedOnThePage);
  if (hasPile(loose)) for (const element of loose) force(element, { position: 'static' });
}

/** Not within a box of its own, nor off the page or in one pixel, where text for screen readers is kept. */
function isPlacedOnThePage(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  const isSeen = left >= 0 && top >= 0 && width > 1 && height > 1;
  return isSeen && 'offsetParent' in element && element.offsetParent === element.ownerDocument.body;
}

/** In a page saved without its styles, what was placed within each item of a list all lands on one spot. */
function hasPile(elements: Element[]): boolean {
  const spots = elements
    .filter(({ textContent }) => textContent.trim())
    .map((element) => element.getBoundingClientRect())
    .map(({ left, top }) => `${left} ${top}`)
    .sort();
  return spots.some((spot, index) => spot === spots[index + PILE_SIZE - 1]);
}

function isInTheWay(element: Element): boolean {
  const { innerWidth = 0, innerHeight = 0 } = element.ownerDocument.defaultView ?? {};
  const { width, height } = element.getBoundingClientRect();
  const isBackground = Number(getComputedStyle(element).zIndex) < 0;
  const covers = !isBackground && Math.min(width / innerWidth, height / innerHeight) >= COVERING_SHARE;
  const isDialog = element.matches('dialog, [role=dialog], [role=alertdialog], [aria-modal=true]');
  return covers || isDialog || NOTICE.test(`${element.id} ${element.getAttribute('class')}`);
}

function force(element: Element, styles: Record<string, string>): void {
  const declarations = Object.entries(styles).map(([name, value]) => `${name}:${value}!important`);
  element.setAttribute('style', [element.getAttribute('style') ?? '', ...declarations].join(';'));
}
