import { type ReactNode, useEffect, useState } from 'react';
import type { Rollbook } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { useTitle } from '../../ui/page.js';
import { Empty } from '../../ui/states.js';
import { counted, figure } from '../../ui/words.js';
import { useBracket } from '../bracket/use-bracket.js';
import { Deadline } from '../running/deadline.js';
import { isSigningUp, putsOut } from '../terms.js';
import type { Update } from '../types.js';
import { SignUpPanel } from './sign-up-panel.js';
import { SlideView } from './slide-view.js';
import {
  bracketSlides,
  FEW_ENTRANTS,
  seatingSlides,
  type Slide,
  standingsSlides,
} from './slides.js';

const SLIDE_MS = 12_000;
const VIEWS = ['Both', 'Seating', 'Standings', 'Bracket'] as const;
type View = (typeof VIEWS)[number];

function slidesFor(update: Update, bracket: Slide[], view: View): Slide[] {
  const [seating, standings] = [seatingSlides(update), standingsSlides(update)];
  if (view === 'Bracket' && bracket.length > 0) return bracket;
  if (view === 'Standings' || seating.length === 0) return standings;
  if (view === 'Seating') return seating;
  if (update.tournament.status === 'FINISHED') return [...standings, ...bracket];
  if (bracket.length > 0) return [...seating, ...bracket];
  return update.standings.every(({ played }) => played === 0)
    ? seating
    : [...seating, ...standings];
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

interface ShowProps {
  api: Rollbook;
  update: Update;
  isLost?: boolean;
}

export function Show({ api, update, isLost }: ShowProps): ReactNode {
  const { tournament, round, byes, standings, entrantCount } = update;
  useTitle(tournament.name);
  const [view, setView] = useState<View>('Both');
  const bracket = bracketSlides(useBracket(api, tournament).data ?? []);
  const slides = slidesFor(update, bracket, view);
  // A new round brings its seating up at once.
  const current = useTurns(`${view} ${round?.tables[0]?.id}`) % slides.length;
  const hasBracket = bracket.length > 0;
  const isShared = slides.length === 2 && !hasBracket && entrantCount <= FEW_ENTRANTS;
  const notes = [
    isLost && 'Reconnecting…',
    tournament.schedule.hold?.detail,
    byes.length > 0 && `Bye: ${byes.map(({ name }) => name).join(', ')}`,
    entrantCount > standings.length && `The first ${standings.length} of ${figure(entrantCount)}`,
  ];
  return (
    <>
      <header>
        <h1>{tournament.name}</h1>
        <Deadline tournament={tournament} />
        <p role="status">{stageOf(update)}</p>
      </header>
      <div className={isShared || isSigningUp(tournament) ? 'stage shared' : 'stage'}>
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
        {isSigningUp(tournament) && <SignUpPanel tournament={tournament} />}
      </div>
      <footer>
        <p role="status">{notes.filter(Boolean).join(' · ')}</p>
        <div className="row">
          {slides.length > 1 && !isShared && (
            <span className="slide-count">
              {current + 1} of {slides.length}
            </span>
          )}
          {VIEWS.filter((each) => each !== 'Bracket' || hasBracket).map((each) => (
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
