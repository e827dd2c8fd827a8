import { Presets, SingleBar } from 'cli-progress';

/** A started bar on standard error. It draws nothing unless that is a terminal. */
export function matchesProgressBar(matches: number): SingleBar {
  const format = '{bar} {value}/{total} matches, {eta_formatted} left';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(matches, 0);
  return bar;
}
