// Dice are named by face, never by position, so a handful of them is a multiset.

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export function ascending(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => a - b);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function countOf(dice: readonly number[], face: number): number {
  let count = 0;
  for (const die of dice) if (die === face) count++;
  return count;
}

/** What is left of `dice` once `taken` are set aside; undefined if they are not all there. */
export function without(dice: readonly number[], taken: readonly number[]): number[] | undefined {
  const rest = [...dice];
  for (const face of taken) {
    const index = rest.indexOf(face);
    if (index < 0) return undefined;
    rest.splice(index, 1);
  }
  return rest;
}

/** Every different way to pick one or more of the dice: faces ascending, smaller picks first. */
export function selections(dice: readonly number[]): number[][] {
  const sorted = ascending(dice);
  const queue = [{ pick: [] as number[], from: 0 }];
  // The loop also visits what it pushes, which is what orders the picks by size.
  for (const { pick, from } of queue) {
    sorted.forEach((face, at) => {
      const isNewFace = at === from || (at > from && face !== sorted[at - 1]);
      if (isNewFace) queue.push({ pick: [...pick, face], from: at + 1 });
    });
  }
  return queue.slice(1).map(({ pick }) => pick);
}

/** `1-1-5`, as players write dice. */
export function spell(dice: readonly number[]): string {
  return dice.join('-');
}

export function countDice(count: number): string {
  return count === 1 ? '1 die' : `${count} dice`;
}
