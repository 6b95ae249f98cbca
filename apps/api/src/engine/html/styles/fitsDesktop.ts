import { compileQuery, matches } from 'media-query-fns';
import { remembering } from '../../remembering.ts';

/** The window in which pages are seen. */
export const DESKTOP = { width: 1280, height: 800 };

const SCREEN = {
  widthPx: DESKTOP.width,
  heightPx: DESKTOP.height,
  deviceWidthPx: DESKTOP.width,
  deviceHeightPx: DESKTOP.height,
  dppx: 1,
};
/** The library multiplies conditions out, so each further one can double its work. No real query has this many. */
const MAX_CONDITIONS = 8;

/** Whether a list of media queries holds on a desktop's screen. As in a browser, a malformed query does not. */
export const fitsDesktop = remembering(
  (queries: string): boolean => queries.trim() === '' || queries.split(',').some(holds),
);

function holds(query: string): boolean {
  try {
    return query.split('(').length <= MAX_CONDITIONS + 1 && matches(compileQuery(query), SCREEN);
  } catch {
    return false;
  }
}
