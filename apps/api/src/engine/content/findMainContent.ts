import type { Document } from '../html/index.ts';
import type { Frame } from './learnFrame.ts';
import { chooseBody, chooseLines } from './model/choose.ts';
import { FITTED_MODEL } from './model/fittedModel.ts';
import type { Model } from './model/Model.ts';
import { nodesOf } from './model/nodesOf.ts';
import { Survey } from './model/Survey.ts';
import { withWholeLists } from './model/withWholeLists.ts';

export interface ContentOptions {
  /** What the site's template repeats, from `learnFrame`. */
  frame?: Frame;
}

/**
 * The nodes of a page's main content, without its title. They are in document order, and none holds another.
 * There are none if the page has nothing but its title and its frame.
 */
export function findMainContent(document: Document, { frame = [] }: ContentOptions = {}): number[] {
  return contentOf(new Survey(document, frame), FITTED_MODEL);
}

export function contentOf(survey: Survey, model: Model): number[] {
  const body = chooseBody(survey, model);
  return nodesOf(body, withWholeLists(body, chooseLines(body, model)));
}
