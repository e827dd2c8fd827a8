// The ways that a match's dice are derived. Entry 0 chooses one by its `format`, as it does the rules.
import { drawDice, linkBefore, mixSeeds, mixWitnessLinks } from './dice.js';
import type { Roll, Setup } from './entry.shapes.js';
import { LOG_FORMAT, type LogFormat, WITNESSED_FORMAT } from './formats.js';

/** The secrets that one roll reveals. */
export type Revealed = Pick<Roll, 'n' | 'witnesses'> & { link: string };

export interface DiceScheme {
  readonly format: LogFormat;
  /** Whether a roll needs a `called` entry and the witnesses' links. If not, the server's link gives its dice. */
  readonly isWitnessed: boolean;
  /** What link `n` of any of the match's chains hashes to. */
  linkBefore(matchId: string, n: number, link: string): string;
  mixSeeds(matchId: string, seedHashes: readonly (string | null)[]): string;
  /** What stands for `mix` in this roll's bytes. */
  mixOfRoll(mix: string, revealed: Revealed): string;
  draw(mix: string, revealed: Revealed, count: number): number[];
}

function scheme(own: Pick<DiceScheme, 'format' | 'isWitnessed' | 'mixOfRoll'>): DiceScheme {
  return {
    ...own,
    linkBefore,
    mixSeeds,
    draw: (mix, revealed, count) =>
      drawDice(revealed.link, own.mixOfRoll(mix, revealed), revealed.n, count),
  };
}

const SCHEMES: Record<LogFormat, DiceScheme> = {
  [LOG_FORMAT]: scheme({ format: LOG_FORMAT, isWitnessed: false, mixOfRoll: (mix) => mix }),
  [WITNESSED_FORMAT]: scheme({
    format: WITNESSED_FORMAT,
    isWitnessed: true,
    mixOfRoll: (mix, { witnesses = [] }) =>
      mixWitnessLinks(
        mix,
        witnesses.map(({ link }) => link),
      ),
  }),
};

export function diceSchemeOf({ format = LOG_FORMAT }: Pick<Setup, 'format'>): DiceScheme {
  return SCHEMES[format];
}
