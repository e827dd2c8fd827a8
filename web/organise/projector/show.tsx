import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../ui/button.js';
import { isLeader } from '../../ui/leader.js';
import { useTitle } from '../../ui/page.js';
import { Empty } from '../../ui/states.js';
import { counted, figure } from '../../ui/words.js';
import { hasResult, pointsInFigures, progressInWords, putsOut } from '../terms.js';
import type { Format, SeatedTable, Standing, Update } from '../types.js';
import { FEW_ENTRANTS, seatingSlides, type Slide, standingsSlides } from './slides.js';
import { useFittedNames } from './use-fitted-names.js';

const SLIDE_MS = 12_000;
const VIEWS = ['Both', 'Seating', 'Standings'] as const;
type View = (typeof VIEWS)[number];

function slidesFor(update: Update, view: View): Slide[] {
  const [seating, standings] = [seatingSlides(update), standingsSlides(update)];
  if (view === 'Standings' || seating.length === 0) return standings;
  if (view === 'Seating' || update.standings.every(({ played }) => played === 0)) return seating;
  return update.tournament.status === 'FINISHED' ? standings : [...seating, ...standings];
}

/** Counts the slides that have been shown, from 0 again whenever `show` changes. */
function useTurns(show: string): number {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((count) => count + 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [show]);
  return turns;
}

function stageOf({ tournament, round, entrantCount }: Update): string {
  if (tournament.status === 'FINISHED') {
    // After the last of a fixed number of rounds, a final may yet be seated.
    const isOver = tournament.isClosed || putsOut(tournament.format) || !round || round.isFinal;
    return isOver ? 'Final standings' : `After round ${round.number}`;
  }
  return round ? round.name : `${counted(entrantCount, 'entrant')} so far`;
}

export function Show({ update, isLost }: { update: Update; isLost?: boolean }): ReactNode {
  const { tournament, round, byes, standings, entrantCount } = update;
  useTitle(tournament.name);
  const [view, setView] = useState<View>('Both');
  const slides = slidesFor(update, view);
  // A new round brings its seating up at once.
  const current = useTurns(`${view} ${round?.tables[0]?.id}`) % slides.length;
  const isShared = slides.length === 2 && entrantCount <= FEW_ENTRANTS;
  const notes = [
    isLost && 'Reconnecting…',
    byes.length > 0 && `Bye: ${byes.map(({ name }) => name).join(', ')}`,
    entrantCount > standings.length && `The first ${standings.length} of ${figure(entrantCount)}`,
  ];
  return (
    <>
      <header>
        <h1>{tournament.name}</h1>
        <p role="status">{stageOf(update)}</p>
      </header>
      <div className={isShared ? 'stage shared' : 'stage'}>
        {slides.length === 0 && <Empty title="Names appear here as they are entered" />}
        {slides.map((slide, index) => (
          <SlideView
            key={index}
            slide={slide}
            isUp={isShared || index === current}
            isRanked={round !== null}
            format={tournament.format}
          />
        ))}
      </div>
      <footer>
        <p role="status">{notes.filter(Boolean).join(' · ')}</p>
        <div className="row">
          {slides.length > 1 && !isShared && (
            <span className="slide-count">
              {current + 1} of {slides.length}
            </span>
          )}
          {VIEWS.map((each) => (
            <Button
              key={each}
              kind="quiet"
              size="small"
              aria-pressed={each === view}
              onClick={() => setView(each)}
            >
              {each}
            </Button>
          ))}
          {document.fullscreenEnabled && (
            <Button
              kind="quiet"
              size="small"
              onClick={() => void document.documentElement.requestFullscreen()}
            >
              Full screen
            </Button>
          )}
        </div>
      </footer>
    </>
  );
}

function SlideView(props: { slide: Slide; isUp: boolean } & Omit<RungProps, 'line'>): ReactNode {
  const { slide, isUp, ...rung } = props;
  const section = useFittedNames(slide);
  // React sets these through the DOM, which the content security policy allows.
  const grid = { '--across': slide.across, '--down': slide.down, '--lines': slide.lines };
  return (
    <section
      ref={section}
      className={`slide ${slide.kind} ${isUp ? 'up' : ''}`}
      style={grid as CSSProperties}
      aria-label={slide.kind === 'seating' ? 'Seating' : 'Standings'}
    >
      <ol>
        {slide.kind === 'seating'
          ? slide.tables.map((table) => <Tile key={table.id} table={table} />)
          : slide.standings.map((line) => <Rung key={line.entrant.id} line={line} {...rung} />)}
      </ol>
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
