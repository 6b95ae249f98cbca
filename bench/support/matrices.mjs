/** Adds the outer product of the values with themselves, times a factor. */
export function addSquare(sums, values, factor) {
  for (let i = 0; i < values.length; i++) {
    if (values[i] === 0) continue;
    for (let j = 0; j < values.length; j++) sums[i][j] += factor * values[i] * values[j];
  }
}

/** Gauss–Jordan elimination, in place. A curvature is positive definite, so it needs no pivoting. */
export function solve(rows, right) {
  for (const [i, pivot] of rows.entries()) {
    for (const [j, row] of rows.entries()) {
      if (j === i) continue;
      const factor = row[i] / pivot[i];
      for (let k = i; k < row.length; k++) row[k] -= factor * pivot[k];
      right[j] -= factor * right[i];
    }
  }
  return right.map((value, i) => value / rows[i][i]);
}
