import type { Screen } from '../projects/addresses.ts';

export interface ShortcutGroup {
  title: string;
  /** Where they work. Left out for everywhere. */
  screens?: Screen[];
  /** Keys that do the same, or the same in different directions, and what they do. */
  shortcuts: [keys: string[], does: string][];
}

/** `mod+` is Ctrl, or ⌘ on a Mac. */
export const SHORTCUTS: ShortcutGroup[] = [
  {
    title: 'The page',
    screens: ['workbench'],
    shortcuts: [
      [['Enter'], 'Start a selection'],
      [['↑', '↓'], 'Widen or narrow it'],
      [['←', '→'], 'Move it, or with Shift extend it'],
      [['mod+C'], 'Make a table of it'],
      [['Esc'], 'Clear it'],
    ],
  },
  {
    title: 'The spreadsheet',
    screens: ['workbench'],
    shortcuts: [
      [['↑', '↓', '←', '→'], 'Go from cell to cell'],
      [['PgUp', 'PgDn'], 'Go ten rows'],
      [['Enter'], 'Correct the cell, or save a name'],
      [['Esc'], 'Leave it as it was'],
    ],
  },
  {
    title: 'The records',
    screens: ['records'],
    shortcuts: [
      [['↑', '↓', '←', '→'], 'Go from cell to cell'],
      [['PgUp', 'PgDn'], 'Go ten rows'],
      [['Enter'], 'Show the value in its page'],
    ],
  },
  {
    title: 'The list of pages',
    screens: ['pages'],
    shortcuts: [
      [['↑', '↓', 'PgUp', 'PgDn'], 'Go from page to page'],
      [['Enter'], 'Show the page'],
      [['←'], 'Go to its tick box'],
    ],
  },
  {
    title: 'The outline',
    screens: ['tree'],
    shortcuts: [
      [['↑', '↓'], 'Choose a page, or with Shift select'],
      [['→', '←'], 'Open or close a topic'],
      [['/'], 'Search'],
      [['Space'], 'Select the page'],
      [['mod+A'], 'Select all'],
      [['M'], 'Move to…'],
      [['P', 'U'], 'Pin or unpin'],
      [['F2'], 'Rename'],
      [['C'], 'Comment'],
      [['Del'], 'Remove from the project'],
      [['Esc'], 'Clear the selection or the search'],
    ],
  },
  {
    title: 'The picture',
    screens: ['tree'],
    shortcuts: [
      [['↑', '↓', '←', '→'], 'Choose a page'],
      [['Enter'], 'Zoom to it'],
      [['+', '−'], 'Zoom in or out'],
      [['Home'], 'Show the whole site'],
    ],
  },
  {
    title: 'Review',
    screens: ['tree'],
    shortcuts: [
      [['A'], 'Accept the parent'],
      [['1', '2', '3'], 'Pick a candidate'],
      [['M'], 'Pick another page'],
      [['S'], 'Skip'],
    ],
  },
  {
    title: 'Anywhere',
    shortcuts: [
      [['mod+Z'], 'Undo your last change'],
      [['mod+Shift+Z'], 'Redo it'],
      [['Esc'], 'Stop following, or close a panel'],
      [['?'], 'Show this list'],
    ],
  },
];
