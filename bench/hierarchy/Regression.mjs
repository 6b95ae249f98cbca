import { addSlope } from '../../apps/api/dist/engine/hierarchy/auto/learning/fitWeights.js';
import { valuesOf, weigh } from '../../apps/api/dist/engine/hierarchy/auto/model/Option.js';
import { addSquare, solve } from '../support/matrices.mjs';

const STEPS = 7;
/** Leaving one site out moves the weights little, so it takes fewer steps. */
const STEPS_WITHOUT_ONE = 3;

/**
 * The engine's logistic regression, by Newton's method. That suits many lessons and few weights, and makes it cheap
 * to fit again without one site.
 */
export class Regression {
  /** `sites` holds each site's lessons. With few of them Newton's steps overshoot, and need a `longestMove`. */
  constructor(sites, prior, { steps = STEPS, longestMove = Infinity } = {}) {
    this.longestMove = longestMove;
    this.sites = sites;
    this.prior = prior;
    this.weights = Float64Array.from(prior.weights);
    for (let step = 0; step < steps; step++) {
      // The curvature changes slowly, and costs far more than the slope.
      if (step % 2 === 0) this.curvatures = sites.map((lessons) => curvatureOf(lessons, this.weights));
      this.weights = this.stepFrom(this.weights, sites, this.curvatures);
    }
  }

  weightsWithout(site) {
    const [sites, curvatures] = [this.sites, this.curvatures].map((bySite) => bySite.toSpliced(site, 1));
    let { weights } = this;
    for (let step = 0; step < STEPS_WITHOUT_ONE; step++) weights = this.stepFrom(weights, sites, curvatures);
    return weights;
  }

  stepFrom(weights, sites, curvatures) {
    const { prior } = this;
    const slope = weights.map((weight, i) => (prior.weights[i] - weight) / prior.varianceOf(i));
    for (const lessons of sites) for (const lesson of lessons) addSlope(slope, lesson, weights);
    const curvature = Array.from(weights, (_, i) =>
      weights.map((_, j) =>
        curvatures.reduce((sum, ofSite) => sum + ofSite[i][j], i === j ? 1 / prior.varianceOf(i) : 0),
      ),
    );
    const moves = solve(curvature, slope);
    const scale = Math.min(1, this.longestMove / Math.max(...moves.map(Math.abs)));
    return moves.map((move, i) => weights[i] + scale * move);
  }
}

/** The covariance of the clues among each page's options, summed. */
function curvatureOf(lessons, weights) {
  const sums = Array.from(weights, () => new Float64Array(weights.length));
  for (const { options, importance } of lessons) {
    weigh(options, weights);
    const mean = new Float32Array(weights.length);
    for (const option of options) {
      const [values, chance] = [valuesOf(option), option.chance];
      for (let i = 0; i < mean.length; i++) mean[i] += chance * values[i];
      addSquare(sums, values, importance * chance);
    }
    addSquare(sums, mean, -importance);
  }
  return sums;
}
