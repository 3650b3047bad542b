import { hostname } from 'node:os';
import type { Command } from 'commander';
import { Failure, messageOf, UsageError } from '../base/errors.ts';
import { plainText } from '../gfx/text.ts';
import { ReplayStore } from '../replay/store.ts';
import type { ServerSetup } from '../server/context.ts';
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
  bots?: string;
  maxBots: number;
  sandbox: boolean;
  publicAddress?: ServerSetup['publicAddress'];
}

const LOOPBACK = '127.0.0.1';

const ladderPath = (): string => storedFile('data', 'server-ladder.jsonl');

async function release(name: string): Promise<void> {
  const { Ladder } = await import('../store/ladder.ts');
  const shown = plainText(name.trim(), MAX_NAME);
  if (!new Ladder(ladderPath()).release(shown)) throw new Failure(`No key owns the name ${shown}.`);
  print([`${shown} is free. The next key that uses the name gets it, with its records.`]);
}

function readAddress(typed: string): ServerSetup['publicAddress'] {
  const [, host, port] = /^(\w[\w.-]*)(?::(\d{1,5}))?$/.exec(typed.trim()) ?? [];
  if (!host)
    throw new UsageError(
      '--public-address should be a name or an IPv4 address, perhaps with a port: example.org:2222.',
    );
  return { host, port: port ? Number(port) : undefined };
}

async function serve(flags: ServeFlags): Promise<void> {
  const {
    host,
    port,
    authorizedKeys: keysPath,
    ladder,
    bots: folder,
    maxBots,
    sandbox,
    publicAddress,
    ...limits
  } = flags;
  // Node would take an empty host to mean every address.
  if (host.trim() === '') throw new UsageError('--host needs an address, such as 127.0.0.1 or 0.0.0.0.');
  // No other command should wait for these.
  const { ArcadeServer } = await import('../server/server.ts');
  const { loadHostKey } = await import('../server/ssh/host-key.ts');
  const { readAuthorizedKeys } = await import('../server/ssh/authorized-keys.ts');
  const { lowerHelperThreads } = await import('../server/scheduler/threads.ts');
  const { warmUp } = await import('../server/warm-up.ts');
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
  const bots =
    folder === undefined
      ? undefined
      : await (await import('./hosted-bots.ts')).hostedBots(
          { bots: folder, maxBots, sandbox },
          keysPath ? [keysPath] : [],
          log,
        );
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
    bots,
    publicAddress,
    readCommand: (line) => readRemoteCommand(line, bots),
    log,
  });
  warmUp();
  const stopped = endingSignal('on');
  const bound = await server.listen(host, port);
  lowerHelperThreads();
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
    .option('--bots <folder>', 'offer each entrant in it as an opponent')
    .option('--no-sandbox', 'run those with your own rights')
    .option('--max-bots <n>', 'how many of them may run at once', wholeNumber(1, 1000), 4)
    .option('--public-address <host[:port]>', 'what invitations tell friends to connect to', readAddress)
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
