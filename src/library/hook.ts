// Loaded with `node --import`, this lets a submission import the library from a folder that has no node_modules.
import { type ResolveHook, register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

// Node loads this file a second time, on the thread that runs the hook.
if (isMainThread) register(import.meta.url);

export const resolve: ResolveHook = (name, context, next) =>
  next(name === 'tty-arcade' ? new URL('library.js', import.meta.url).href : name, context);
