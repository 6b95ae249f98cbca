import type { Document } from '../../../engine/html/index.ts';
import type { Control } from '../../../engine/steps/controlsOf.ts';

/** A page as it stands, with what can be done on it. */
export interface Shown {
  url: string;
  status: number;
  document: Document;
  controls: Control[];
}

/** Where steps are taken: with plain requests, or in a browser. The nodes are those of the last `show`. */
export interface Tab {
  /** Whether scripts run, so that a page may change while it is waited for. */
  readonly isLive: boolean;
  show(): Promise<Shown>;
  go(url: string): Promise<void>;
  fill(field: Control, text: string): Promise<void>;
  fillPassword(field: Control): Promise<void>;
  choose(menu: Control, option: number): Promise<void>;
  /** In a field, it presses Enter. */
  press(control: Control): Promise<void>;
}

/** The step does nothing without the page's scripts. */
export class NeedsScripts extends Error {}
