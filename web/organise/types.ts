import type { Item, Output } from 'rollbook/client';

export type Tournament = Output<'GET /v1/tournaments/{id}'>;
export type Format = Tournament['format'];
export type TieBreak = Tournament['tieBreaks'][number];
export type Entrant = Item<'GET /v1/tournaments/{tournamentId}/entrants'>;
export type Standing = Item<'GET /v1/tournaments/{tournamentId}/standings'>;
export type Round = Item<'GET /v1/tournaments/{tournamentId}/rounds'>;
export type SeatedTable = Round['tables'][number];
export type Changes = Output<'POST /v1/tournaments/{tournamentId}/finish'>['changes'];
export type Update = Output<'GET /v1/tournaments/{tournamentId}/stream'>;
export type Warning = Output<'POST /v1/tournaments/{tournamentId}/finish'>['warnings'][number];
export type BracketRound = Output<'GET /v1/tournaments/{tournamentId}/bracket'>['rounds'][number];
export type SentCard = SeatedTable['cards'][number];
