import { execFile } from 'node:child_process';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';

/** A user's shell: without the variables and the tools that `npm test` adds. */
export const PLAIN_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|ROLLBOOK_|.*DATABASE_URL)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !/node_modules.\.bin$/.test(folder))
    .join(delimiter),
};

/** Runs a program that must succeed, and gives its `stdout` and `stderr`. */
export async function runIn(cwd, program, ...args) {
  try {
    return await promisify(execFile)(program, args, { cwd, env: PLAIN_ENV });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}
