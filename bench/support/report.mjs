/**
 * Prints one row a measurement: `{ name, value, unit }`, with `atLeast` or `atMost` where it has a
 * target. A missed target makes the process exit with 1.
 */
export function report(title, rows) {
  const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: 4 });
  const width = Math.max(...rows.map(({ name }) => name.length));
  console.log(`\n${title}`);
  for (const { name, value, unit = '', atLeast, atMost } of rows) {
    const isMet = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    const bounds = [
      atLeast !== undefined && `at least ${number(atLeast)}`,
      atMost !== undefined && `at most ${number(atMost)}`,
    ].filter(Boolean);
    const target = bounds.length > 0 ? `${isMet ? 'ok' : 'MISSED'}: ${bounds.join(', ')}` : '';
    console.log(
      `  ${name.padEnd(width)} ${number(value).padStart(11)} ${unit.padEnd(10)} ${target}`,
    );
    if (!isMet) process.exitCode = 1;
  }
}

/** `share` runs from 0 to 1. */
export function percentile(values, share) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}
