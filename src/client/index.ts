// `rollbook/client`. At run time it reaches only src/engine and the games' rules.
export type { RequestOptions } from './api.js';
export { RollbookError, type RollbookErrorCode } from './error.js';
export type { StreamOptions } from './events.js';
export type { Evidence, EvidenceStorage } from './evidence.js';
export type { Match, MatchUpdate } from './match.js';
export { verifyExport, type VerifyOptions } from './offline.js';
export type { Chooser } from './play-out.js';
export { type OpenOptions, type Player, Rollbook, type RollbookOptions } from './rollbook.js';
export type {
  CreateInput,
  Entry,
  GameEvent,
  GameOptions,
  Input,
  Item,
  LegalMove,
  ListRoute,
  MatchResult,
  MatchView,
  MoveInput,
  MoveName,
  Output,
  Route,
  StreamRoute,
} from './types.js';
export type { Connection } from './watchers.js';

export type { BotLevel, Roll } from '../engine/entry.shapes.js';
export type { MatchExport } from '../engine/export.shapes.js';
export { type Fault, faultInWords } from '../engine/verify/fault.js';
export type { VerifiedStep } from '../engine/verify/log-verifier.js';
export { type RollWorking, rollWorking } from '../engine/verify/roll-working.js';
export type { Verification, VerifiedMatch } from '../engine/verify/verify.js';
export type { GameId } from '../games/catalogue.js';
