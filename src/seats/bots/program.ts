// How to start a bot, as plain data that can go to a worker thread.

/** The files of a graded bot. Each start gets a fresh copy of them. */
export interface FileCopy {
  /** A folder, or the tar file that a build in the sandbox left. */
  source: string;
  isTar?: boolean;
  /** The room that they take. */
  bytes: number;
  /** The subfolder in which it starts. */
  start: string;
}

/** With neither `folder` nor `copy`, it gets the folder and the environment of the arcade itself. */
export interface BotProgram {
  /** For the shell. */
  command: string;
  /** The user's own bot starts here, where it lies. */
  folder?: string;
  copy?: FileCopy;
  /** Whether it is JavaScript that imports the library, which makes Node slower to start. */
  importsLibrary?: boolean;
}
