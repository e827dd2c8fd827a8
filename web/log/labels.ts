import { inWords } from '../ui/words.js';

/** A name that the game has no label for, such as one from earlier rules, is shown as it is spelt. */
export function labelOf(labels: readonly { name: string; label: string }[], name: string): string {
  return labels.find((each) => each.name === name)?.label ?? inWords(name);
}
