import type { Document } from '../../../engine/html/index.ts';
import { FRAME, textsOf } from './textsOf.ts';

/** A page with more texts of its own is content that has a sign-in box beside it. */
const MAX_OWN_TEXTS = 20;

/** A page is a sign-in `form`, or has a `box` for it beside its content. One in a header, or the like, is neither. */
export type SignIn = 'form' | 'box' | null;

/** How a page asks for a password. A form that changes one has several fields for it. */
export function signInOf(document: Document): SignIn {
  const fields = document
    .elements('input')
    .filter((node) => document.attribute(node, 'type')?.toLowerCase() === 'password');
  if (fields.length === 0) return null;
  const frames = [...FRAME].flatMap((name) => document.elements(name));
  const isOwn = (node: number): boolean => !frames.some((frame) => document.contains(frame, node));
  const own = fields.filter(isOwn);
  if (own.length !== 1) return null;
  const [[field], [main], heading] = [own, document.elements('main'), document.elements('h1').find(isOwn)];
  if ((main !== undefined && !document.contains(main, field)) || field < (heading ?? field)) return 'box';
  return textsOf(document).filter(({ isInFrame }) => !isInFrame).length <= MAX_OWN_TEXTS ? 'form' : 'box';
}
