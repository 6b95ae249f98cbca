/** Presses with all the events of a mouse, since menus open on one or another, and keeps what follows in this tab. */
export function pressOn(element: Element): void {
  const form = 'form' in element && element.form instanceof HTMLFormElement ? element.form : undefined;
  for (const own of [element, form]) for (const name of ['target', 'formtarget']) own?.removeAttribute(name);
  const how = { bubbles: true, cancelable: true, composed: true, pointerType: 'mouse', isPrimary: true };
  element.scrollIntoView({ block: 'center' });
  for (const type of ['pointerdown', 'mousedown']) element.dispatchEvent(new PointerEvent(type, how));
  if (element instanceof HTMLElement) element.focus();
  for (const type of ['pointerup', 'mouseup', 'click']) element.dispatchEvent(new PointerEvent(type, how));
}
