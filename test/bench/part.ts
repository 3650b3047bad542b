// The process of one part: `part.ts FILE FUNCTION [--quick]`.
import { cleanUp } from '../support/pty.ts';
import { stopServers } from '../support/server.ts';

const [file, name] = process.argv.slice(2);
try {
  await (await import(`./${file}.ts`))[name]();
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await stopServers();
await cleanUp();
// A part that threw may have left timers and sockets behind.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
