import { hostname } from 'node:os';
import type { Command } from 'commander';
import { Failure, messageOf, UsageError } from '../engine/errors.ts';
import { plainText } from '../gfx/text.ts';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import { dailyFile } from '../store/daily.ts';
import { storedFile } from '../store/home.ts';
import { scoreFile } from '../store/scores.ts';
import { wholeNumber, withExamples } from './flags.ts';
import { describeError, print } from './output.ts';
import { readRemoteCommand } from './remote-command.ts';
import { ENDING_SIGNALS, type EndingSignal, exitCodeAfter } from './signals.ts';

interface ServeFlags extends Limits {
  host: string;
  port: number;
  authorizedKeys?: string;
}

function log(line: string): void {
  print([`${new Date().toISOString().slice(0, 19)}Z ${plainText(line, 600)}`]);
}

function outliveTheLog(): void {
  process.stdout.removeAllListeners('error').once('error', ({ message }) => {
    process.stderr.write(describeError(new Failure(`Cannot write the log: ${message}. The server goes on.`)));
  });
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

async function serve({ host, port, authorizedKeys: keysPath, ...limits }: ServeFlags): Promise<void> {
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new UsageError('--host needs an address, such as 127.0.0.1 or 0.0.0.0.');
  // These load ssh2, which no other command should wait for.
  const { ArcadeServer } = await import('../server/server.ts');
  const { loadHostKey } = await import('../server/host-key.ts');
  const { readAuthorizedKeys } = await import('../server/authorized-keys.ts');

  // A lost log must not end everyone's games.
  outliveTheLog();
  const authorizedKeys = keysPath === undefined ? undefined : readAuthorizedKeys(keysPath, log);
  const { text: hostKey, fingerprint } = loadHostKey(storedFile('data', 'host-key'));
  const scores = scoreFile(storedFile('data', 'server-scores.json'));
  const daily = dailyFile(storedFile('data', 'server-daily.json'));
  const server = new ArcadeServer({
    hostKey,
    authorizedKeys,
    limits,
    scores,
    daily,
    readCommand: readRemoteCommand,
    log,
  });
  const stopped = new Promise<EndingSignal>((resolve) => {
    for (const signal of ENDING_SIGNALS) process.on(signal, () => resolve(signal));
  });
  const bound = await server.listen(host, port);
  // Nor may a stray error.
  process.on('uncaughtException', (error) => log(`error: ${messageOf(error)}`));
  print([
    `Listening on ${host}:${bound}, for ${authorizedKeys ? `the keys in ${keysPath}` : 'anyone who can reach it'}`,
    `Connect with: ssh -p ${bound} NAME@${/^(0\.0\.0\.0|::)$/.test(host) ? hostname() : host}`,
    `Host key: ED25519 ${fingerprint}`,
  ]);
  process.exitCode = exitCodeAfter(await stopped);
  await server.close();
}

export function addServeCommand(program: Command): void {
  const { maxClients, maxPerAddress, maxRooms, maxThinkers, loginTimeout, idleTimeout } = DEFAULT_LIMITS;
  const count = wholeNumber(1, 10_000);
  const seconds = wholeNumber(1, 604_800);
  const command = program
    .command('serve')
    .description('Let friends play with nothing but ssh')
    .option('--host <address>', 'where to listen; 0.0.0.0 is every network', '127.0.0.1')
    .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber(0, 65_535), 2222)
    .option('--authorized-keys <file>', "let in only these keys, in OpenSSH's format")
    .option('--max-clients <n>', 'connections in all', count, maxClients)
    .option('--max-per-address <n>', 'connections from one address', count, maxPerAddress)
    .option('--max-rooms <n>', 'named rooms', count, maxRooms)
    .option(
      '--max-thinkers <n>',
      'searching AIs at once, each counted times its --speed',
      wholeNumber(0, 10_000),
      maxThinkers,
    )
    .option('--login-timeout <seconds>', 'time to log in', seconds, loginTimeout)
    .option('--idle-timeout <seconds>', 'time without a key', seconds, idleTimeout)
    .action(serve);
  withExamples(command, ['serve', 'serve --host 0.0.0.0 --authorized-keys friends.pub']);
}
