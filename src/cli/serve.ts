import { hostname } from 'node:os';
import type { Command } from 'commander';
import { Failure, messageOf, UsageError } from '../base/errors.ts';
import { plainText } from '../gfx/text.ts';
import { ReplayStore } from '../replay/store.ts';
import { DEFAULT_LIMITS, type Limits } from '../server/limits.ts';
import { dailyFile } from '../store/daily.ts';
import { storedFile } from '../store/home.ts';
import { progressFile } from '../store/progress.ts';
import { scoreFile } from '../store/scores.ts';
import { MAX_NAME } from '../store/settings.ts';
import { withExamples } from './help.ts';
import { parSource } from './local-files.ts';
import { wholeNumber } from './numbers.ts';
import { describeError, print } from './output.ts';
import { readRemoteCommand } from './remote-command.ts';
import { endingSignal, exitCodeAfter } from './signals.ts';

interface ServeFlags extends Limits {
  host: string;
  port: number;
  authorizedKeys?: string;
  ladder?: boolean;
  release?: string;
}

const LOOPBACK = '127.0.0.1';

const ladderPath = (): string => storedFile('data', 'server-ladder.jsonl');

async function release(name: string): Promise<void> {
  const { Ladder } = await import('../store/ladder.ts');
  const shown = plainText(name.trim(), MAX_NAME);
  if (!new Ladder(ladderPath()).release(shown)) throw new Failure(`No key owns the name ${shown}.`);
  print([`${shown} is free. The next key that uses the name gets it, with its records.`]);
}

async function serve({ host, port, authorizedKeys: keysPath, ladder, ...limits }: ServeFlags): Promise<void> {
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new UsageError('--host needs an address, such as 127.0.0.1 or 0.0.0.0.');
  // No other command should wait for these.
  const { ArcadeServer } = await import('../server/server.ts');
  const { loadHostKey } = await import('../server/ssh/host-key.ts');
  const { readAuthorizedKeys } = await import('../server/ssh/authorized-keys.ts');
  const { openLog } = await import('../server/log.ts');
  const { LADDER_LIMITS, Ladder } = await import('../store/ladder.ts');

  process.stderr.on('error', () => {});
  const write = openLog(({ message }) => {
    process.stderr.write(describeError(new Failure(`Cannot write the log: ${message}. The server goes on.`)));
  });
  const log = (line: string): void =>
    write(`${new Date().toISOString().slice(0, 19)}Z ${plainText(line, 600)}
`);
  const keys = keysPath === undefined ? undefined : readAuthorizedKeys(keysPath, log);
  const hostKey = loadHostKey(storedFile('data', 'host-key'));
  const names = new Ladder(ladderPath(), LADDER_LIMITS, (message) => log(`error: ${message}`));
  const server = new ArcadeServer({
    hostKey: hostKey.text,
    authPolicy: keys ?? 'anyone',
    limits,
    scores: scoreFile(storedFile('data', 'server-scores.json')),
    daily: dailyFile(storedFile('data', 'server-daily.json')),
    progress: progressFile(storedFile('data', 'server-progress.json')),
    par: parSource(),
    names,
    rated: ladder
      ? { ladder: names, replayStore: new ReplayStore(() => storedFile('data', 'server-replays')) }
      : undefined,
    readCommand: readRemoteCommand,
    log,
  });
  const stopped = endingSignal('on');
  const bound = await server.listen(host, port);
  // A stray error must not end everyone's games.
  process.on('uncaughtException', (error) => log(`error: ${messageOf(error)}`));
  const greeting = [
    `Listening on ${host}:${bound}, for ${keys ? `the keys in ${keysPath}` : host === LOOPBACK ? 'anyone on this machine' : 'anyone who can reach it'}`,
    `Connect with: ssh -p ${bound} NAME@${/^(0\.0\.0\.0|::)$/.test(host) ? hostname() : host}`,
    `Host key: ${hostKey.type} ${hostKey.fingerprint}`,
  ];
  write(`${greeting.join('\n')}\n`);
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
    .option('--host <address>', 'where to listen; 0.0.0.0 is every network', LOOPBACK)
    .option('--port <n>', 'the port; 0 takes any that is free', wholeNumber(0, 65_535), 2222)
    .option('--authorized-keys <file>', "let in only these keys, in OpenSSH's format")
    .option('--ladder', 'rate matches between people')
    .option('--release <name>', 'free a name from its key, and start no server')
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
    .action((flags: ServeFlags) => (flags.release === undefined ? serve(flags) : release(flags.release)));
  withExamples(command, [
    'serve',
    'serve --host 0.0.0.0 --ladder',
    'serve --host 0.0.0.0 --authorized-keys friends.pub',
  ]);
}
