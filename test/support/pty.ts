import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pty from 'node-pty';
import { packageFile } from '../../src/paths.ts';
import { createEmulator, rowsOf, sleep, until } from './emulator.ts';

export const BIN = packageFile('bin/arcade.js');

const running = new Set();
const folders = [];

export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'arcade-')));
  return folders.at(-1);
}

export async function cleanUp() {
  for (const program of running) program.answering = false;
  // Replies that are on their way to a pty must land before it closes.
  await sleep(5);
  for (const program of running) program.child.kill('SIGKILL');
  await Promise.all([...running].map((program) => program.exited));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** The same on every machine, and never the developer's own scores or speakers. */
export function environment(extra = {}) {
  const usual = { PATH: process.env.PATH, TERM: 'xterm-256color', LANG: 'C.UTF-8', SSH_CONNECTION: 'test' };
  // numpy's threads spin while they wait, on cores that other tests need.
  return { ...usual, OPENBLAS_NUM_THREADS: '1', ARCADE_HOME: extra.ARCADE_HOME ?? scratch(), ...extra };
}

/** A program in a real pty, with an emulated terminal that answers its queries. */
export class Program {
  output = '';
  answering = true;

  constructor(file, args, { cols = 80, rows = 24, env = {}, cwd = undefined } = {}) {
    this.emulator = createEmulator(cols, rows);
    const full = environment(env);
    this.child = pty.spawn(file, args, { name: full.TERM, cols, rows, env: full, cwd });
    this.child.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.emulator.onData((reply) => this.answering && running.has(this) && this.child.write(reply));
    running.add(this);
    this.exited = new Promise((resolve) => {
      this.child.onExit(({ exitCode }) => {
        running.delete(this);
        this.emulator.write('', () => resolve(exitCode));
      });
    });
  }

  get rows() {
    return rowsOf(this.emulator);
  }

  get text() {
    return this.rows.join('\n');
  }

  type(keys) {
    this.child.write(keys);
  }

  resize(cols, rows) {
    this.emulator.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  until(check) {
    return until(check, () => this.text);
  }

  shows(wanted) {
    return this.until(() => (typeof wanted === 'string' ? this.text.includes(wanted) : this.text.match(wanted)));
  }
}

const wordsOf = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

export function arcade(args, options = {}) {
  return new Program(process.execPath, [BIN, ...wordsOf(args)], options);
}

export function run(file, args, { env = {}, cwd = undefined } = {}) {
  return new Promise((resolve) => {
    const child = execFile(file, args, { env: environment(env), cwd, maxBuffer: 2 ** 30 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end();
  });
}

/** The built command without a terminal. */
export function headless(args, options = {}) {
  return run(process.execPath, [BIN, ...wordsOf(args)], options);
}

export async function json(args, options = {}) {
  const { code, stdout, stderr } = await headless([...wordsOf(args), '--json'], options);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A zombie has ended too: in a container nobody may be there to reap it. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('/bin/ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout);
}
