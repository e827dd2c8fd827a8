// Laying out a report in a terminal.
import { printable } from '../core/log/printable.js';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** A titled list; nothing when there are no items. */
export function section(title: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : ['', title, ...items.map((item) => `  - ${printable(item)}`)];
}

/** Numbers to the right. The last column is for names, whose width on screen is not their length. */
export function table(header: string[], rows: string[][]): string[] {
  const all = [header, ...rows];
  const widths = header
    .slice(0, -1)
    .map((_, at) => Math.max(...all.map((row) => row[at]?.length ?? 0)));
  return all.map((row) => `  ${row.map((cell, at) => cell.padStart(widths[at] ?? 0)).join('  ')}`);
}

export function printJson(value: unknown): void {
  // JSON leaves some control codes bare. Escaped, they mean the same and cannot steer a terminal.
  const lines = JSON.stringify(value, null, 2).split('\n');
  console.log(lines.map((line) => printable(line)).join('\n'));
}
