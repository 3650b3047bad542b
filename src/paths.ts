import { fileURLToPath } from 'node:url';

/** A file of this package. src/ and dist/ are both one level below its root, so this holds in either. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
