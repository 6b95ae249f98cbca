/** By its ending, which is all that can be told without fetching it. */
export function isImageAddress(url: string): boolean {
  return /\.(?:jpe?g|png|gif|webp|avif|svg)\b/i.test(url);
}
