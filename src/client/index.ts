// `rollbook/client`. At run time it reaches only src/core and the games' rules.
export type { RequestOptions } from './api.js';
export type { Checking } from './audit.js';
export { RollbookError, type RollbookErrorCode } from './error.js';
export type { StreamOptions } from './events.js';
export { type Evidence, readEvidence } from './evidence.js';
export type { MatchUpdate } from './followed-match.js';
export type { Match } from './match.js';
export { verifyExport, type VerifyOptions } from './offline.js';
export type { OpenOptions, RollbookOptions } from './options.js';
export type { Chooser } from './play-out.js';
export { type Player, Rollbook, type SignedIn } from './rollbook.js';
export type { EvidenceStorage } from './storage.js';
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
export type { WitnessReport } from './witness-check.js';
export { Witness, type WitnessAccount } from './witnesses.js';

export { type BotLevel, MAX_WITNESSES, type Roll } from '../core/log/entry.shapes.js';
export type { MatchExport } from '../core/log/export.shapes.js';
export { keyIdOf } from '../core/log/receipt.js';
export { type Fault, faultInWords } from '../core/verify/fault.js';
export type { VerifiedStep } from '../core/verify/log-verifier.js';
export { type RollWorking, rollWorking } from '../core/verify/roll-working.js';
export type { Verification, VerifiedMatch } from '../core/verify/verify.js';
export {
  playerNamedBy,
  type SignatureCount,
  signatureIn,
  signaturesInWords,
} from '../core/verify/verify-signature.js';
export type { Layout } from '../core/tournaments/layout.shapes.js';
export type { GameId } from '../games/catalogue.js';
export { fillSentence } from '../core/words/sentence.js';
export {
  endingInWords,
  promptInWords,
  rulesInWords,
  scoringInWords,
  type Terms,
} from '../core/words/teaching.js';
export type { GameWords } from '../core/words/words.shapes.js';
export { withDelta as withStandingsDelta } from '../core/tournaments/standings/delta.js';
