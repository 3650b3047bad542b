// The command starts here, unless it has no word (home-main.ts), or its first is a game with a main.ts of its own. commands.ts lists the
// commands. Each has a file of its name, which reads the flags and wires the other folders together.
import { start } from './start.ts';

// `replay` loads no other command, which would take much of its time to start.
start(async (program) => {
  if (process.argv[2] === 'replay') (await import('./replay.ts')).addReplayCommand(program);
  else (await import('./commands.ts')).addAllCommands(program);
});
