import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { until } from './emulator.ts';
import { BIN, environment, Program, run, scratch } from './pty.ts';

const servers = new Set();

export async function stopServers() {
  for (const { child, exited } of servers) {
    child.kill('SIGKILL');
    await exited;
  }
  servers.clear();
}

/** `arcade serve` on a free loopback port. */
export async function serve(flags = '', { home = scratch(), node = [BIN], stdio = 'pipe', env = {} } = {}) {
  const args = [...node, 'serve', '--port', '0', ...flags.split(' ').filter(Boolean)];
  const child = spawn(process.execPath, args, { env: environment({ ARCADE_HOME: home, ...env }), stdio });
  const server = { child, home, log: '', exited: once(child, 'exit') };
  servers.add(server);
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      server.log += text;
    });
  }
  const logs = (pattern) =>
    until(
      () => pattern.exec(server.log),
      () => server.log,
    );
  const port = Number((await logs(/ssh -p (\d+)[\s\S]*SHA256/))[1]);
  return Object.assign(server, { port, logs }, clientFor(port));
}

/** A new key, and the terminal settings with which `visit` logs in by it. */
export async function newKey(type = 'ed25519') {
  return makeKey(type);
}

function makeKey(type) {
  const path = join(scratch(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path]);
  return { path, options: ['-i', path] };
}

/** The terminal settings of someone who has no key. */
export const NO_KEY = { options: ['-o', 'BatchMode=no'] };

/** Has each visitor come to room den in turn. A visitor is a name, and perhaps terminal settings and flags. */
export async function gather(server, command, ...visitors) {
  const programs = [];
  for (const [name, terminal, flags = ''] of visitors) {
    programs.push(server.visit(name, `${command} --room den ${flags}`, terminal));
    await programs.at(-1).shows(/Enter|Waiting/);
  }
  return programs;
}

/** Both press Enter, and the match begins. */
export async function begin(...players) {
  for (const player of players) {
    await player.shows(/Enter (when|for)/);
    player.type('\r');
  }
  await players[0].until(() => !/Enter|Waiting/.test(players[0].text));
}

/** The real OpenSSH client: `visit` in a pty, `ask` without one. Each name has a key of its own, unless options say otherwise. */
export function clientFor(port) {
  const settings = [
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'LogLevel=ERROR',
    'BatchMode=yes',
    'IdentityFile=none',
    'IdentitiesOnly=yes',
  ];
  const keys = new Map();
  const keyFor = (name, options) => {
    if (options.includes('-i') || options.includes(NO_KEY.options[1])) return [];
    if (!keys.has(name.toLowerCase())) keys.set(name.toLowerCase(), makeKey('ed25519'));
    return keys.get(name.toLowerCase()).options;
  };
  const sshArgs = (name, command, options) => [
    ...['-F', '/dev/null', ...options, ...keyFor(name, options), ...settings.flatMap((setting) => ['-o', setting])],
    ...['-p', `${port}`, '-l', name, '--', '127.0.0.1', ...(command ? [command] : [])],
  ];
  return {
    sshArgs,
    visit: (name, command = '', { options = [], ...terminal } = {}) =>
      new Program('ssh', sshArgs(name, command, ['-t', ...options]), terminal),
    ask: (command, options = ['-tt']) => run('ssh', sshArgs('eve', command, options)),
  };
}
