import type { ReactNode } from 'react';

/** Each face's pips, as cells of a three-by-three grid in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** As large as the text around it makes it. Without a face, it is a die not yet thrown. */
export function Die({ face }: { face?: number }): ReactNode {
  return (
    <svg
      className={face ? `die face-${face}` : 'die blank'}
      viewBox="0 0 100 100"
      role="img"
      aria-label={face ? String(face) : 'not thrown'}
    >
      <rect x="3" y="3" width="94" height="94" rx="20" />
      {PIPS[(face ?? 0) - 1]?.map((cell) => (
        <circle
          key={cell}
          cx={27 + 23 * (cell % 3)}
          cy={27 + 23 * Math.floor(cell / 3)}
          r={face === 1 ? 13 : 9}
        />
      ))}
    </svg>
  );
}

export function Dice({ faces }: { faces: readonly number[] }): ReactNode {
  return (
    <span className="dice" role="img" aria-label={faces.join(', ') || 'no dice'}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}
