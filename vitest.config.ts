import { defineConfig } from 'vitest/config';
import Sequencer from './test/support/sequencer.mjs';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.mjs',
    // Node loads the source itself, once for each worker. Through Vite's module runner it takes three times as long.
    execArgv: ['--import', 'tsx', '--max-semi-space-size=64'],
    server: { deps: { external: [/(?<!\.test)\.ts$/] } },
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    maxWorkers: 2,
    sequence: { sequencer: Sequencer },
    testTimeout: 120_000,
    hookTimeout: 60_000,
    reporters: ['default', './test/support/skip-reporter.mjs'],
  },
});
