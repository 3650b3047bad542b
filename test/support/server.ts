import { spawn } from 'node:child_process';
import { once } from 'node:events';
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
export async function serve(flags = '', { home = scratch(), node = [BIN], stdio = 'pipe' } = {}) {
  const args = [...node, 'serve', '--port', '0', ...flags.split(' ').filter(Boolean)];
  const child = spawn(process.execPath, args, { env: environment({ ARCADE_HOME: home }), stdio });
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

/** The real OpenSSH client: `visit` in a pty, `ask` without one. */
export function clientFor(port) {
  const settings = [
    'StrictHostKeyChecking=no',
    'UserKnownHostsFile=/dev/null',
    'LogLevel=ERROR',
    'BatchMode=yes',
    'IdentitiesOnly=yes',
  ];
  const sshArgs = (name, command, options) => [
    ...['-F', '/dev/null', ...options, ...settings.flatMap((setting) => ['-o', setting])],
    ...['-p', `${port}`, '-l', name, '--', '127.0.0.1', ...(command ? [command] : [])],
  ];
  return {
    visit: (name, command = '', { options = [], ...terminal } = {}) =>
      new Program('ssh', sshArgs(name, command, ['-t', ...options]), terminal),
    ask: (command, options = ['-tt']) => run('ssh', sshArgs('eve', command, options)),
  };
}
