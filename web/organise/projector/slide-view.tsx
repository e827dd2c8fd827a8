import type { CSSProperties, ReactNode } from 'react';
import { isLeader } from '../../ui/leader.js';
import { counted, figure, inWords } from '../../ui/words.js';
import { Bracket } from '../bracket/bracket.js';
import { hasResult, pointsInFigures, progressInWords } from '../terms.js';
import type { Format, SeatedTable, Standing } from '../types.js';
import type { Slide } from './slides.js';
import { useFittedNames } from './use-fitted-names.js';

export function SlideView(
  props: { slide: Slide; isUp: boolean } & Omit<RungProps, 'line'>,
): ReactNode {
  const { slide, isUp, ...rung } = props;
  const section = useFittedNames(slide);
  // React sets these through the DOM, which the content security policy allows.
  const grid = { '--across': slide.across, '--down': slide.down, '--lines': slide.lines };
  return (
    <section
      ref={section}
      className={`slide of-${slide.kind} ${isUp ? 'up' : ''}`}
      style={grid as CSSProperties}
      aria-label={inWords(slide.kind)}
    >
      {slide.kind === 'bracket' ? (
        <Bracket rounds={slide.rounds} />
      ) : (
        <ol>
          {slide.kind === 'seating'
            ? slide.tables.map((table) => <Tile key={table.id} table={table} />)
            : slide.standings.map((line) => <Rung key={line.entrant.id} line={line} {...rung} />)}
        </ol>
      )}
    </section>
  );
}

function Tile({ table }: { table: SeatedTable }): ReactNode {
  return (
    <li>
      <h2>
        Table {table.label} {hasResult(table) && <small>finished</small>}
      </h2>
      {table.seats.map(({ entrantId, name, score, place, forfeit }, seat) => (
        <p key={entrantId} className={place === 1 ? 'winner' : undefined}>
          <bdi>{name}</bdi>
          {forfeit ? <small>forfeit</small> : score !== null && <span>{figure(score)}</span>}
          {seat === 0 && !hasResult(table) && !forfeit && <small>starts</small>}
        </p>
      ))}
    </li>
  );
}

interface RungProps {
  line: Standing;
  isRanked: boolean;
  format: Format;
}

function Rung({ line, isRanked, format }: RungProps): ReactNode {
  const progress = progressInWords(line, format);
  const { rank, entrant, points, played, livesLeft } = line;
  return (
    <li className={isLeader(line) && played > 0 ? 'winner' : undefined}>
      {isRanked && <span className="rank">{rank}</span>}
      <bdi>{entrant.name}</bdi>
      {progress && <small>{progress}</small>}
      {isRanked && (
        <strong>
          {livesLeft === null ? pointsInFigures(points) : counted(livesLeft, 'life', 'lives')}
        </strong>
      )}
    </li>
  );
}
