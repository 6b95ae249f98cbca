/** What browsers do before any sheet of the site's, with scripts turned on. */
export const BROWSER_SHEET = `
  [hidden], [popover], dialog:not([open]), rp { display: none }
  noscript { display: none !important }
  del, s, strike { text-decoration: line-through }
  sup { vertical-align: super }`;

const wide = (utility: string): string =>
  ['sm', 'md', 'lg', 'xl'].map((width) => `.${width}\\:${utility}`).join();
const DISPLAYS = [
  'block',
  'flex',
  'grid',
  'inline',
  'inline-block',
  'inline-flex',
  'table',
  'table-cell',
  'table-row',
];
const atEachWidth = ['sm', 'md', 'lg', 'xl'].flatMap((width) => [
  `.${width}\\:hidden, .d-${width}-none { display: none }`,
  ...DISPLAYS.map((display) => `.${width}\\:${display}, .d-${width}-${display} { display: ${display} }`),
]);

/** Stands in for a linked sheet that is not at hand: the classes that mean the same in all the common frameworks. */
export const STAND_IN_SHEET = `
  .sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .screen-reader-only, .show-for-sr, .element-invisible
    { clip-path: inset(50%) }
  .not-sr-only, ${wide('not-sr-only')} { clip-path: none }
  .block, .d-block { display: block }
  .flex, .d-flex { display: flex }
  .justify-between, .justify-content-between { justify-content: space-between }
  .flex-col, .flex-column { flex-direction: column }
  [class*="gap-"] { gap: 1em }
  .hidden, .d-none, .hidden-lg, .visible-xs { display: none }
  .line-through, .text-decoration-line-through, .strikethrough { text-decoration: line-through }
  .align-super { vertical-align: super }
  ${atEachWidth.join('\n')}`;
