import { isSame } from '../../core/log/json.js';
import { resolveOptions, tournamentOptions } from '../../core/play/setup.js';
import { automationShape } from '../../core/tournaments/automation.shapes.js';
import { defaultRules, rulesShape } from '../../core/tournaments/rules.shapes.js';
import type { Warning } from '../../core/tournaments/warnings.shapes.js';
import type { InputOf } from '../api/operation.js';
import type { GameRegistry } from '../matches/game-registry.js';
import { accepted } from '../platform/errors.js';
import type { tournamentUpdate } from './api/tournament.operations.js';
import { checkAutomation, checkRules, stallWarnings } from './settings.js';
import type { TournamentSettings } from './storage/tournament-record.js';

/** Options are laid over the present ones, unless the game or the preset is chosen anew. */
export function settingsAfter(
  games: GameRegistry,
  now: TournamentSettings,
  given: Omit<InputOf<typeof tournamentUpdate>, 'id'>,
): { settings: TournamentSettings; warnings: Warning[] } {
  const {
    name = now.name,
    game = now.game,
    diceSource = now.diceSource,
    visibility = now.visibility,
  } = given;
  const {
    moveSeconds = now.moveSeconds,
    joinSeconds = now.joinSeconds,
    format = now.rules.format,
  } = given;
  const startsAfresh = game !== now.game || given.preset !== undefined;
  const preset = startsAfresh ? (given.preset ?? null) : now.preset;
  const overrides = { ...(!startsAfresh && now.options), ...given.options };
  const gameRules = games.current(game);
  const options =
    startsAfresh || given.options
      ? tournamentOptions(
          gameRules,
          accepted(resolveOptions(gameRules, preset ?? undefined, overrides)),
        )
      : now.options;
  const { tableSize } = format === now.rules.format ? now.rules : defaultRules(format);
  const asked = rulesShape.parse({ ...now.rules, tableSize, ...given });
  const { rules, warnings } = checkRules(gameRules, { options, rules: asked });
  const head = { name, game, preset, options, diceSource, visibility, moveSeconds, joinSeconds };
  const wanted = automationShape.parse({ ...now.automation, ...given });
  return {
    settings: {
      ...head,
      automation: checkAutomation(wanted, { diceSource, rules }),
      witnessIds: now.witnessIds,
      rules: isSame(rules, now.rules) ? now.rules : rules,
    },
    warnings: [...warnings, ...stallWarnings({ ...head, automation: wanted })],
  };
}
