import { buildSync } from 'esbuild';
import { memoised } from '../../src/base/memo.ts';
import { packageFile } from '../../src/paths.ts';

/** A script of the tests as one file, which a process loads in a tenth of the time that tsx takes. */
export const bundled = memoised((script) => {
  // One level below the root, where src/paths.ts expects to be.
  const outfile = packageFile(`node_modules/.arcade-${process.env.VITEST_POOL_ID}-${script.replace(/\W/g, '-')}.mjs`);
  buildSync({
    entryPoints: [packageFile(script)],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
});
