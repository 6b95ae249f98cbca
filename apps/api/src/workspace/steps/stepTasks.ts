import { readDocument } from '../../engine/html/index.ts';
import type { Page, Span } from '../../engine/Page.ts';
import { choicesOf, controlsOf } from '../../engine/steps/controlsOf.ts';
import type { Clues, ControlKind } from '../../engine/steps/Step.ts';

export interface ShownControl extends Span {
  kind: ControlKind;
  label?: string;
  clues: Clues;
  options: string[];
}

export function controlsTask(page: Page): ShownControl[] {
  const document = readDocument(page);
  return controlsOf(document)
    .filter(({ isShown }) => isShown)
    .map(({ node, clues }) => ({
      start: document.start(node),
      end: document.end(node),
      kind: clues.kind,
      label: clues.label ?? clues.name,
      clues,
      options: clues.kind === 'menu' ? choicesOf(document, node) : [],
    }));
}
