import type { Network } from '../fetching/network.ts';
import type { BrowserLogin } from '../fetching/Session.ts';

export const RENDER_MODES = ['auto', 'always', 'never'] as const;
export type RenderMode = (typeof RENDER_MODES)[number];

export interface RenderOptions {
  mode: RenderMode;
  network: Network;
  /** By default, Chromium is looked for on PATH. */
  browserPath?: string;
  /** The address of an outbound proxy. */
  proxy?: string;
  /** The login's headers for one address, `cookie` among them. It is asked again at each redirect. */
  headersFor?: (url: string) => Record<string, string> | Promise<Record<string, string>>;
  browserLogin?: () => BrowserLogin | undefined;
  /** Whether robots.txt lets a page load this script, style sheet or data. */
  allows?: (url: string) => Promise<boolean>;
  /** Calls `request` when the host may be sent one more, and counts that as under way until it settles. */
  inTurn?: (url: string, signal: AbortSignal, request: () => Promise<void>) => Promise<void>;
  /** The most pages that a scripted list is turned through. */
  maxPages?: number;
  /** For one page, with all its scrolling. */
  timeoutSeconds?: number;
}
