// The package's exports. Inside, every argument is `unknown` until it has been checked, since the caller may have no types.
// api.d.ts says what callers see, and test/library/package.test.ts holds the real messages to that.
export { createMatch, matchFromMessages, readReplay } from './matches.ts';
export { runBot } from './run-bot.ts';
