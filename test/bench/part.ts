// The process of one part: `part.ts NAME`.
import { cleanUp } from '../support/pty.ts';
import { stopServers } from '../support/server.ts';

try {
  await (await import(`./${process.argv[2]}.ts`)).run();
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await stopServers();
await cleanUp();
// A part that threw may have left timers and sockets behind.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
