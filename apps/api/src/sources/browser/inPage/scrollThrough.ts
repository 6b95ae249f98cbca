/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
// The functions in this folder are sent to the page as text, so each must stand alone.

/** Scrolls the page and its scrolling boxes to their ends, a screen at a time. False if nothing can scroll. */
export async function scrollThrough(): Promise<boolean> {
  const MAX_STEPS = 12;
  const LOWEST_BOX = 120;
  const MAX_BOXES = 4;
  const boxes = [...document.querySelectorAll('*')].filter(
    (box) =>
      box.scrollHeight > box.clientHeight + 1 &&
      (box === document.scrollingElement ||
        (box.clientHeight >= LOWEST_BOX && /auto|scroll/.test(getComputedStyle(box).overflowY))),
  );
  for (const box of boxes.sort((one, other) => other.scrollHeight - one.scrollHeight).slice(0, MAX_BOXES)) {
    const step = Math.max(box.clientHeight, (box.scrollHeight - box.scrollTop) / MAX_STEPS);
    const end = box.scrollHeight - box.clientHeight;
    for (let top = box.scrollTop; top < end;) {
      top += step;
      box.scrollTo({ top, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
    }
  }
  return boxes.length > 0;
}

/** Grows with what a page shows, but not with the ticking of a clock. */
export function contentSize(): number {
  return [...document.querySelectorAll('body *')].filter((element) => element.checkVisibility()).length;
}
