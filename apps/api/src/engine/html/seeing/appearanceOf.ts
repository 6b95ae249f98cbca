import type { Page } from '../../Page.ts';
import { LOOK, type Appearance, type Document, type Sight } from '../Document.ts';
import { PageStyles } from '../styles/PageStyles.ts';
import { flagsOf } from './flagsOf.ts';
import { looksOf } from './looksOf.ts';
import { isRaised } from './raisedFigures.ts';

const OMITTED: Record<Sight, number> = { all: 0, shown: LOOK.hidden, unstruck: LOOK.hidden | LOOK.struck };

/** How a page's bare markup looks to a person at a desktop. */
export function appearanceOf(markup: Document, page: Omit<Page, 'html'>): Appearance {
  const styles = new PageStyles(markup, page);
  const looks = looksOf(markup, styles);
  let present = 0;
  for (const look of looks) present |= look;
  return {
    looks,
    omittedIn: (sight) => OMITTED[sight] & present,
    flagsWithout: (omitted) => flagsOf(markup, styles, looks, omitted),
    isRaised: (node) => isRaised(markup, styles, node),
  };
}
