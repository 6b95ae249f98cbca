import { createHash } from 'node:crypto';

/** A UUID that follows from what a thing is, so that storing it twice is storing it once. */
export function idOf(owner: string, content: string): string {
  const hex = createHash('sha256').update(owner).update(content).digest('hex');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
}
