import { textOf } from '../../apps/api/dist/engine/content/linesOf.js';
import { Survey } from '../../apps/api/dist/engine/content/model/Survey.js';
import { readDocument } from '../../apps/api/dist/engine/html/index.js';
import { labelledSites } from '../support/labelledSites.mjs';
import { labelLines } from './labelLines.mjs';

/** The pages with a `truth.body` in a folder's files. Each has its file as its `label`, with its `source` if it has one. */
export function readLabelledPages(folder) {
  return [...labelledSites(folder)].flatMap(({ site: file, pages }) =>
    pages
      .filter(({ truth }) => truth?.body)
      .map(({ url, html, truth, source }) => {
        const survey = new Survey(readDocument({ url, html }), []);
        const texts = survey.lines.map((line) => textOf(survey.document, line));
        const label = source ? `${file}, ${source}` : file;
        return {
          url,
          site: new URL(url).host,
          label,
          survey,
          body: truth.body,
          labels: labelLines(texts, truth.body),
        };
      }),
  );
}
