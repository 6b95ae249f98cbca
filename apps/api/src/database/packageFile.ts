import { fileURLToPath } from 'node:url';

/** The path of something that ships with the package, such as `prisma/migrations`. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
}
