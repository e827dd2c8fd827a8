// The names that users' programs and scripts depend on, beyond those in the API's schemas.
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';
import { settingsShape } from '../../dist/server/platform/settings.js';
import { ROLLBOOK } from '../local-server.mjs';

/** Each export of `rollbook/client`, and the members of its classes and interfaces. */
function sdkNames() {
  const entry = resolve('dist/client/index.d.ts');
  const options = { module: ts.ModuleKind.NodeNext, lib: ['lib.es2022.d.ts'], types: [] };
  const program = ts.createProgram([entry], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const { name } = exported;
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const named = members.filter((member) => /^[a-z]/i.test(member.name));
    return [name, ...named.map((member) => `${name}.${member.name}`)];
  });
}

/** What `--help` prints for the tool and for every command under it, by command. */
export async function helpTexts(words = []) {
  const { stdout } = await promisify(execFile)(process.execPath, [ROLLBOOK, ...words, '--help']);
  const commands = stdout.split('\nCommands:\n')[1]?.match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
  const below = await Promise.all(commands.map((command) => helpTexts([...words, command])));
  return Object.assign({ [['rollbook', ...words].join(' ')]: stdout }, ...below);
}

function commandNames([command, help]) {
  const flags = help.match(/(?<=^ {2}(-\w, )?)--?[\w-]+|(?<=env:\s+)\w+/gm);
  return [command, ...flags.map((flag) => `${command} ${flag}`)];
}

export async function publicNames() {
  return {
    sdk: sdkNames().sort(),
    commands: Object.entries(await helpTexts())
      .flatMap(commandNames)
      .sort(),
    settings: Object.keys(settingsShape.in.shape).sort(),
  };
}
