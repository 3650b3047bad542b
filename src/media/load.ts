import { createRequire } from 'node:module';
import { lazy } from '../base/lazy.ts';
import { packageFile } from '../paths.ts';

/** A file of its own, so that no game's start waits for it. */
export const media = lazy((): typeof import('./index.ts') =>
  createRequire(import.meta.url)(packageFile('dist/media.cjs')),
);
