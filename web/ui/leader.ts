interface Line {
  rank: number;
  isOut: boolean;
  finalPlace: number | null;
}

/** Finalists who all forfeit still rank first, but none of them has won. */
export function isLeader({ rank, isOut, finalPlace }: Line): boolean {
  return rank === 1 && !isOut && (finalPlace ?? 1) === 1;
}
