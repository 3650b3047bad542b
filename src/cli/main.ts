// The command starts here, unless it has no word (home-main.ts), or its first has a bundle of its own (bin/build.mjs).
// commands.ts lists the commands. Each has a file of its name, which reads the flags and wires the other folders together.
import { addAllCommands } from './commands.ts';
import { start } from './start.ts';

start(addAllCommands);
