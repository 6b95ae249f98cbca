// Written by bench/content/fit.mjs. Each clue's reason stands beside its definition.

import type { Model } from './Model.ts';

export const FITTED_MODEL: Model = {
  box: {
    textHeld: [0.93, 0.06],
    proseHeld: [0.05, 2.16],
    openingHeld: [1.51, 1.76],
    unmarked: [3.65, 3.58],
    lines: [0.73, 0.55],
    textAboveTitle: [-3.31, -2.45],
    main: [2.28, 2.01],
  },
  line: {
    line: [0.1, -0.61],
    usualPlace: [2.28, 2.21],
    linked: [-0.99, -2.5],
    sentence: [-0.56, 1.04],
    paragraph: [0.99, 1.02],
    structure: [0.74, 1.64],
    aside: [-0.6, -1.25],
    underPicture: [0.23, -1.42],
    card: [-1.1, -2.23],
    amongAside: [-0.86, -0.62],
    aboveTitle: [-4.63, -4.1],
    beforeProse: [1.13, -0.89],
    afterProse: [0.34, -1.71],
  },
};
