import type { ReactNode } from 'react';
import { Die } from '../ui/die.js';
import { figure } from '../ui/words.js';
import './face-chart.css';

const HEIGHT = 320;
/** Room above and below for a bar's label. */
const MARGIN = 28;

interface FaceChartProps {
  faces: readonly number[];
  range: { expected: number; low: number; high: number };
}

/** Bars grow from the expected count. Drawn from zero, a million dice would hide the range. */
export function FaceChart({ faces, range: { expected, low, high } }: FaceChartProps): ReactNode {
  const reach = Math.max(...[low, high, ...faces].map((count) => Math.abs(count - expected)));
  const y = (count: number): number =>
    HEIGHT / 2 - ((count - expected) / reach) * (HEIGHT / 2 - MARGIN);
  const counts = faces.map((count, index) => `${index + 1}s: ${figure(count)}`).join('; ');
  const [from, to] = [figure(low), figure(high)];

  return (
    <figure className="face-chart">
      <svg height={HEIGHT} role="img" aria-label={`${counts}. The fair range is ${from} to ${to}.`}>
        <rect className="band" width="100%" y={y(high)} height={y(low) - y(high)} />
        <line className="limit" x2="100%" y1={y(high)} y2={y(high)} />
        <line className="limit" x2="100%" y1={y(low)} y2={y(low)} />
        {faces.map((count, index) => (
          <svg key={index} x={`${(index * 100) / 6}%`} width={`${100 / 6}%`}>
            <rect
              className={count < low || count > high ? 'bar outside' : 'bar'}
              x="22%"
              width="56%"
              y={Math.min(y(count), y(expected))}
              height={Math.abs(y(count) - y(expected))}
            />
            <text x="50%" y={y(count) + (count < expected ? 18 : -8)}>
              {figure(count)}
            </text>
          </svg>
        ))}
        <line x2="100%" y1={y(expected)} y2={y(expected)} />
      </svg>
      <div className="faces" aria-hidden>
        {faces.map((_, index) => (
          <Die key={index} face={index + 1} />
        ))}
      </div>
      <figcaption>
        Each bar runs from the expected count, {figure(Math.round(expected))}, to the real one. The
        green band is the fair range, {from} to {to}.
      </figcaption>
    </figure>
  );
}
