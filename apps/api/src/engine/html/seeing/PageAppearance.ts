import type { Page } from '../../Page.ts';
import { LOOK, ROOT, type Appearance, type Document } from '../Document.ts';
import { PageStyles } from '../styles/PageStyles.ts';
import { Concealments } from './Concealments.ts';
import { flagsOf } from './flagsOf.ts';
import { isRaised } from './raisedFigures.ts';
import { Unfolding } from './Unfolding.ts';

/** Set in a look that has been worked out. */
const KNOWN = 128;

/** How a page's bare markup looks to a person at a desktop. */
export class PageAppearance implements Appearance {
  readonly markup: Document;
  readonly styles: PageStyles;
  private readonly looks: Uint8Array;
  private readonly concealments: Concealments;
  private readonly unfolding: Unfolding;

  constructor(markup: Document, page: Omit<Page, 'html'>) {
    this.markup = markup;
    this.styles = new PageStyles(markup, page);
    this.looks = new Uint8Array(markup.size);
    this.looks[ROOT] = KNOWN;
    this.concealments = new Concealments(markup, this.styles);
    this.unfolding = new Unfolding(markup, this.concealments);
  }

  lookOf(node: number): number {
    return (this.looks[node] ||= this.workOut(node));
  }

  flagsOf(text: number, omitted: number): number {
    return flagsOf(this, text, omitted);
  }

  isRaised(node: number): boolean {
    return isRaised(this.markup, this.styles, node);
  }

  /** A node looks as its parent does, and may be struck out or concealed itself. */
  private workOut(node: number): number {
    if (node <= ROOT || node >= this.markup.size) return KNOWN;
    const look = this.lookOf(this.markup.parent(node)) | (this.concealments.strikes(node) ? LOOK.struck : 0);
    const how = look & LOOK.hidden ? undefined : this.concealments.of(node);
    if (!how) return look;
    if (this.unfolding.canUnfold(node, how)) return look | LOOK.folded;
    return look | LOOK.hidden | (how === 'spoken' ? LOOK.spoken : 0);
  }
}
