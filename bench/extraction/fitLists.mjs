// Fits and scores the choice of a page's records. A list's page has `records`, and a detail page has `truth`.

import { fitByGenre } from './fitByGenre.mjs';
import { choicesOf, CLUES } from './listLessons.mjs';

fitByGenre({
  script: 'bench/extraction/fitLists.mjs',
  clues: CLUES,
  choicesOf,
  file: 'mining/listWeights.ts',
  name: 'LIST_WEIGHTS',
});
