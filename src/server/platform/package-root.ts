import { fileURLToPath } from 'node:url';

/** A file of this package, whether the code runs from `src` or from `dist`. */
export function packagePath(relativePath: string): string {
  return fileURLToPath(new URL(`../../../${relativePath}`, import.meta.url));
}
