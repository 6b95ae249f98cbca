import type { Document } from '../../../engine/html/index.ts';
import { FRAME, textsOf } from './textsOf.ts';

/** A page with more texts of its own is content that has a sign-in box beside it. */
const MAX_OWN_TEXTS = 20;

/** Whether a page is there to ask for a password. A form that changes one has several fields for it. */
export function isSignInForm(document: Document): boolean {
  const fields = document
    .elements('input')
    .filter((node) => document.attribute(node, 'type')?.toLowerCase() === 'password');
  if (fields.length === 0) return false;
  const frames = [...FRAME].flatMap((name) => document.elements(name));
  const isOwn = (field: number): boolean => !frames.some((frame) => document.contains(frame, field));
  if (fields.filter(isOwn).length !== 1) return false;
  return textsOf(document).filter(({ isInFrame }) => !isInFrame).length <= MAX_OWN_TEXTS;
}
