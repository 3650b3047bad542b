import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { afterEach, describe, expect, it } from 'vitest';
import { authenticate } from '../../src/server/ssh/auth.ts';
import { needs } from '../support/needs.ts';
import { BIN, cleanUp, headless, Program, run, scratch } from '../support/pty.ts';
import { clientFor, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

const TALKATIVE = ['-o', 'LogLevel=INFO'];

describe('a visitor can only play', needs('ssh'), () => {
  it('has an allow-list for a command line', async () => {
    const server = await serve();
    const mark = join(server.home, 'mark');
    for (const [command, cause] of [
      [`pong --p1 'exec:touch ${mark}'`, 'not allowed over SSH'],
      [`pong --p2=model:${mark}`, 'not allowed over SSH'],
      [`pong --record ${mark}`, "unknown option '--record'"],
      [`pong --bot-log ${mark}`, 'unknown option'],
      ['sim pong', 'no game "sim"'],
      ['train pong', 'no game "train"'],
      [`touch ${mark}`, 'no game "touch"'],
      [`pong; touch ${mark}`, 'no game "pong;"'],
      ['pong --speed 16', 'goes up to 4'],
      ['pong --room ../den', "A room's name is"],
      [`pong --room ${'x'.repeat(400)}`, 'at most 300'],
    ]) {
      expect(await server.ask(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    }
    expect([existsSync(mark), server.log.match(/refused eve@/g).length]).toEqual([false, 11]);
    expect((await server.ask('pong --help')).stdout).toContain('--room');
    expect(await server.ask('pong', ['-T'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.*ssh -t\.\r\n$/),
    });
  });

  it('has no subsystem and no forwarding', async () => {
    const server = await serve();
    const own = `127.0.0.1:${server.port}`;
    expect((await server.ask('sftp', ['-s'])).stderr).toContain('subsystem request failed');
    expect((await server.ask('', ['-W', own])).stderr).toContain('forwarding failed');
    expect(
      (await server.ask('', ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `127.0.0.1:0:${own}`])).stderr,
    ).toContain('forwarding failed');
    await server.logs(/subsystem sftp[\s\S]*forwarding[\s\S]*forwarding/);
  });

  it('keeps names and TERM as text, and clamps the window', async () => {
    const server = await serve();
    const visitor = server.visit('a', 'pong --room den', { cols: 320, rows: 30, env: { TERM: '../../dev/stdin' } });
    await visitor.shows('at most 300x100');
    // OpenSSH will not send such a name.
    const client = new ssh2.Client().on('error', () => {});
    await once(
      client.connect({
        host: '127.0.0.1',
        port: server.port,
        username: '\x1b[2J{bold}\nxxxxxxxxxxxx',
        password: 'any',
      }),
      'ready',
    );
    client.exec('pong --room den', { pty: true }, () => {});
    await visitor.shows('?[2J{bold}~guest');
    expect(server.log).not.toContain('\x1b');
    client.destroy();
  });
});

describe('limits', needs('ssh'), () => {
  it.each([
    ['--max-clients 1', 'pong', 'The arcade is full'],
    ['--max-per-address 1', 'pong', 'limit for one address'],
    ['--max-rooms 1', 'pong --room other', 'limit of 1 rooms'],
    ['', 'pacman --room den', 'Room den is playing Pong'],
  ])('%s refuses %s', async (flags, command, cause) => {
    const server = await serve(flags);
    await server.visit('ada', 'pong --room den').shows('Enter to play');
    expect((await server.ask(command, ['-tt', ...TALKATIVE])).stderr).toContain(cause);
    await server.logs(new RegExp(`refused .*${cause}`));
  });

  it('gives each window of a shared connection a game, and counts each as a client', async () => {
    const server = await serve('--max-per-address 2');
    const control = ['-S', join(scratch(), 'control')];
    const first = server.visit('ada', 'pong', { options: ['-M', ...control] });
    await first.shows('Who plays');
    for (let round = 0; round < 12; round++) {
      const second = server.visit('ada', 'bricks', { options: control });
      await second.shows('Welcome');
      if (round === 0) {
        for (const options of [control, TALKATIVE])
          expect((await server.ask('pong', ['-tt', ...options])).stderr).toContain('limit for one address');
      }
      second.type('q');
      expect(await second.exited).toBe(0);
    }
    first.type(' ');
    await first.shows('on the right');
  });

  it('plays on while the log is held up by Ctrl-S, and loses none of it', async () => {
    const host = new Program(process.execPath, [BIN, 'serve', '--port', '0']);
    const { visit } = clientFor((await host.shows(/ssh -p (\d+)/))[1]);
    host.type('\x13');
    for (const name of ['ada', 'bob']) await visit(name, 'pong').shows('Who plays');
    expect(host.text).not.toContain('arrived');
    host.type('\x11');
    await host.shows(/arrived ada[\s\S]*arrived bob/);
  });

  it('gives two minutes to log in, as sshd does', async () => {
    expect((await headless('serve --help')).stdout).toMatch(/time to log in \(default: 120\)/);
  });

  it('ends a login that takes too long', async () => {
    const server = await serve('--login-timeout 1');
    const silent = connect(server.port, '127.0.0.1').resume();
    await Promise.all([once(silent, 'close'), server.ask('', ['-N'])]);
    await server.logs(/(Logging in took more than 1 [\s\S]*){2}/);
  });

  it('ends an idle visit, however much the terminal itself says', async () => {
    const visitor = (await serve('--idle-timeout 1')).visit('ada');
    expect(await visitor.exited).toBe(1);
    expect(visitor.text).toContain('No key was pressed');
  });

  it('ends a flood of input, and only that connection', async () => {
    const server = await serve();
    const [ada, eve] = [server.visit('ada', 'pong'), server.visit('eve', 'pong')];
    for (const visitor of [ada, eve]) await visitor.shows('Who plays');
    eve.type('x'.repeat(200_000));
    await server.logs(/refused eve.*more input/);
    await eve.until(() => eve.output.includes('more input than a player sends'));
    ada.type(' ');
    await ada.shows('on the right');
  });

  it('rations ai-hard, and frees its share', async () => {
    const server = await serve('--max-thinkers 2');
    const ada = server.visit('ada', 'bricks --p1 ai-hard --speed 2');
    await ada.shows('Hard AI');
    await server.visit('bob', 'bricks --p1 ai-hard').shows('no room for another ai-hard');
    ada.type('q');
    await ada.exited;
    const cy = server.visit('cy', 'bricks --p1 ai-hard');
    await cy.shows('Good luck');
    expect(cy.rows[0]).toContain('Hard AI');
  });

  it('outlives garbage and a reset connection', async () => {
    const server = await serve();
    for (const end of ['end', 'resetAndDestroy']) {
      const socket = connect(server.port, '127.0.0.1').on('error', () => {});
      await once(socket, 'data');
      socket.write('SSH-2.0-x\r\nnot a packet at all, not even nearly');
      socket[end]();
    }
    await server.visit('ada', 'pong').shows('Who plays');
    expect(server.log).not.toContain('error');
  });
});

describe('keys', () => {
  it('makes its own once, for its owner alone, and shows the true fingerprint', needs('ssh-keygen'), async () => {
    const first = await serve();
    const path = join(first.home, 'host-key');
    const [fingerprint] = /SHA256:\S+/.exec((await run('ssh-keygen', ['-lf', path])).stdout);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    chmodSync(path, 0o644);
    for (const { log } of [first, await serve('', { home: first.home })]) expect(log).toContain(fingerprint);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    const clash = await headless(`serve --port ${first.port}`);
    expect(clash).toMatchObject({ code: 1, stderr: expect.stringContaining('the port is in use') });
  });

  it('takes a key that ssh-keygen made, and never replaces a damaged one', needs('ssh', 'ssh-keygen'), async () => {
    const home = scratch();
    const path = join(home, 'host-key');
    await run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', path]);
    await (await serve('', { home })).visit('ada', 'pong').shows('Who plays');
    writeFileSync(path, 'damaged');
    expect((await headless('serve --port 0', { env: { ARCADE_HOME: home } })).stderr).toContain('not a private key');
    expect(readFileSync(path, 'utf8')).toBe('damaged');
  });

  it.each(['ecdsa', 'rsa'])('names the type of a host key that is %s', needs('ssh-keygen'), async (type) => {
    const home = scratch();
    writeFileSync(join(home, 'host-key'), readFileSync((await newKey(type)).path));
    expect((await serve('', { home })).log).toContain(`Host key: ${type.toUpperCase()} SHA256:`);
  });

  it('says that a certificate is no key', needs('ssh-keygen'), async () => {
    const [authority, { path }] = [await newKey(), await newKey()];
    await run('ssh-keygen', ['-s', authority.path, '-I', 'ada', `${path}.pub`]);
    writeFileSync(`${path}s`, readFileSync(`${path}.pub`, 'utf8') + readFileSync(`${path}-cert.pub`, 'utf8'));
    expect((await serve(`--authorized-keys ${path}s`)).log).toContain('line 2 is refused: it is a certificate');
  });

  it('lets in only listed keys whose options it can honour', needs('ssh', 'ssh-keygen'), async () => {
    const folder = scratch();
    const lines = {
      plain: '',
      rsa: ' ',
      tame: 'restrict,pty,no-X11-forwarding ',
      bound: 'from="10.0.0.1",command="a b" ',
      mute: 'restrict ',
      stranger: '# ',
    };
    let file = '\ufeff';
    for (const [name, options] of Object.entries(lines)) {
      await run('ssh-keygen', ['-q', '-t', name === 'rsa' ? 'rsa' : 'ed25519', '-N', '', '-f', join(folder, name)]);
      file += `${options}${readFileSync(join(folder, `${name}.pub`), 'utf8').trim()} \r\n`;
    }
    writeFileSync(join(folder, 'keys'), file);
    const server = await serve(`--authorized-keys ${join(folder, 'keys')}`);
    const codes = [];
    for (const name of Object.keys(lines)) codes.push((await server.ask('--help', ['-i', join(folder, name)])).code);
    expect(codes).toEqual([0, 0, 0, 255, 255, 255]);
    await server.logs(
      /line 4 is refused.*"from"[\s\S]*line 5 is refused.*"restrict"[\s\S]*refused eve.*no authorized key/,
    );
  });

  it('does not take a listed key without its signature', () => {
    const [listed, other] = [0, 1].map(() => ssh2.utils.parseKey(ssh2.utils.generateKeyPairSync('ed25519').private));
    const blob = Buffer.from('session');
    const outcome = (signer, policy) => {
      const attempt = {
        username: 'ada',
        method: 'publickey',
        key: { data: listed.getPublicSSH() },
        blob,
        signature: signer.sign(blob),
      };
      return authenticate({ ...attempt, accept() {}, reject() {} }, policy);
    };
    for (const policy of [[listed], 'anyone'])
      expect([outcome(listed, policy), outcome(other, policy)]).toEqual([
        { name: 'ada', key: expect.stringContaining('SHA256:') },
        undefined,
      ]);
  });
});
