// The package's exports. matches.ts makes a match from a seed, from a bot's messages or from a replay, and match.ts
// wraps the engine's with names in place of numbers. Every argument is `unknown` until it has been checked, since the
// caller may have no types. api.d.ts says what callers see, and api-check.ts holds these exports to that.

export { createMatch, matchFromMessages, readReplay } from './matches.ts';
export { runBot } from './run-bot.ts';
