import type { Output } from 'rollbook/client';

export type MyTable = Output<'GET /v1/tournaments/{tournamentId}/me'>;
export type Step = MyTable['next']['step'];
export type SignUpSheet = Output<'GET /v1/tournaments/{tournamentId}/sign-up'>;
