// Every type here follows from the server's own declarations, and none of them leaves any code behind.
import type { z } from 'zod';
import type { AnyGame, LegalMove as LegalMoveOf } from '../core/kit/game.js';
import type { Entry as LogEntry, EntryOf } from '../core/log/entry.shapes.js';
import type { GameId, ShapesOf } from '../games/catalogue.js';
import type { createInput, moveInput } from '../server/game-api/game.operations.js';
import type { MatchView as ViewOf } from '../server/matches/match.shapes.js';
import type * as operations from '../server/operations.js';

// `Added` is the type of any games beyond the built-in ones: `MatchView<'pig', typeof pig>`.

// Built-in games are looked up apart, so that code which is generic in a `GameId` keeps its types.
type At<Table, Id> = Table[Id & keyof Table];

/** A match as the API shows it. Without a game it is a union, which `game` narrows. */
export type MatchView<G extends GameId<Added> = GameId, Added extends AnyGame = never> =
  | { [Id in GameId]: ViewOf<ShapesOf<Id>, Id> }[G & GameId]
  | At<{ [Game in Added as Game['id']]: ViewOf<Game['shapes'], Game['id']> }, G>;
export type GameOptions<G extends GameId<Added>, Added extends AnyGame = never> = z.input<
  ShapesOf<G, Added>['options']
>;
export type GameEvent<G extends GameId<Added> = GameId, Added extends AnyGame = never> =
  | { [Id in GameId]: z.output<ShapesOf<Id>['event']> }[G & GameId]
  | At<{ [Game in Added as Game['id']]: z.output<Game['shapes']['event']> }, G>;
export type LegalMove<G extends GameId<Added> = GameId, Added extends AnyGame = never> =
  | { [Id in GameId]: LegalMoveOf<ShapesOf<Id>> }[G & GameId]
  | At<{ [Game in Added as Game['id']]: LegalMoveOf<Game['shapes']> }, G>;
export type MoveName<G extends GameId<Added> = GameId, Added extends AnyGame = never> =
  | { [Id in GameId]: keyof ShapesOf<Id>['moves'] & string }[G & GameId]
  | (At<{ [Game in Added as Game['id']]: keyof Game['shapes']['moves'] }, G> & string);

/** With physical dice, a roll also says what was thrown. */
export type MoveInput<G extends GameId<Added>, Name extends string, Added extends AnyGame = never> =
  G extends GameId<Added>
    ? Name extends keyof ShapesOf<G, Added>['moves']
      ? Fields<z.input<ShapesOf<G, Added>['moves'][Name]>> &
          (Name extends 'roll' ? { dice?: number[] } : unknown)
      : never
    : never;

/** Zod types an empty object as one that can hold nothing, which no other field could join. */
type Fields<T> = string extends keyof T ? object : T;

export type Entry<G extends GameId<Added> = GameId, Added extends AnyGame = never> =
  | Exclude<LogEntry, { type: 'move' }>
  | (Omit<EntryOf<'move'>, 'events'> & { events: GameEvent<G, Added>[] });

export interface MatchResult<G extends GameId<Added> = GameId, Added extends AnyGame = never> {
  match: MatchView<G, Added>;
  entries: Entry<G, Added>[];
  receipt: string;
}

export type CreateInput<G extends GameId<Added>, Added extends AnyGame = never> = Omit<
  z.input<typeof createInput>,
  'options'
> & {
  options?: GameOptions<G, Added>;
};

/** The server's types forget which game a match is of. This puts the games back. */
type ByGame<T> = T extends ViewOf
  ? MatchView
  : T extends LogEntry
    ? Entry
    : T extends object
      ? { [Key in keyof T]: ByGame<T[Key]> }
      : T;

type Declared = (typeof operations)[keyof typeof operations];
type Described<Op> = Op extends Declared
  ? {
      route: Op['route'];
      kind: Op['kind'];
      input: Fields<z.input<Op['input']>>;
      output: ByGame<z.output<Op['output']>>;
    }
  : never;

type GameEndpoint<G extends GameId> =
  | {
      route: `POST /v1/games/${G}/matches`;
      kind: 'mutation';
      input: CreateInput<G>;
      output: MatchResult<G>;
    }
  | {
      route: `POST /v1/games/${G}/odds`;
      kind: 'query';
      input: Pick<CreateInput<G>, 'preset' | 'options'>;
      output: Record<string, number | number[]>;
    }
  | {
      [Name in MoveName<G>]: {
        route: `POST /v1/games/${G}/matches/{matchId}/${Name}`;
        kind: 'mutation';
        input: z.input<typeof moveInput> & MoveInput<G, Name>;
        output: MatchResult<G>;
      };
    }[MoveName<G>];

type Endpoint = Described<Declared> | { [G in GameId]: GameEndpoint<G> }[GameId];
type Endpoints = { [E in Endpoint as E['route']]: E };

/** A method and a path as `/openapi.json` has them, such as `GET /v1/matches/{id}`. */
export type Route = Exclude<Endpoint, { kind: 'subscription' }>['route'];
export type StreamRoute = Extract<Endpoint, { kind: 'subscription' }>['route'];
export type ListRoute = Extract<Endpoint, { output: { nextCursor: string | null } }>['route'];

/** The path's parameters and the body or query, in one object. */
export type Input<R extends Route | StreamRoute> = Endpoints[R]['input'];
export type Output<R extends Route | StreamRoute> = Endpoints[R]['output'];
export type Item<R extends ListRoute> = Output<R> extends { items: (infer Each)[] } ? Each : never;

/** The input may be left out when none of its fields is required. */
export type Arguments<Given, Options> = object extends Given
  ? [input?: Given, options?: Options]
  : [input: Given, options?: Options];
