import { type Entry, type EntryOf, jsonObjectShape } from '../../core/log/entry.shapes.js';
import { Handlers, Handles, ResolvesField } from '../api/handlers.js';
import type { Answer, Args, CallOf, InputOf } from '../api/operation.js';
import { MatchCommands } from './match-commands.js';
import { MatchQueries } from './match-queries.js';
import {
  match,
  matchEntries,
  matches,
  matchExport,
  matchJoin,
  matchResign,
  matchStart,
  matchUndo,
  matchVoid,
  signingKeys,
} from './match.operations.js';
import { entryShape, gameEventsShape, moveEntryShape } from './match.shapes.js';
import { Keyring } from './secrets/keyring.js';

@Handlers()
export class MatchHandlers {
  constructor(
    private readonly commands: MatchCommands,
    private readonly queries: MatchQueries,
    private readonly keyring: Keyring,
  ) {}

  @Handles(matchJoin)
  join(...args: Args<typeof matchJoin>): Answer<typeof matchJoin> {
    return this.commands.join(...args);
  }

  @Handles(matchStart)
  start(...args: Args<typeof matchStart>): Answer<typeof matchStart> {
    return this.commands.start(...args);
  }

  @Handles(matchResign)
  resign(...args: Args<typeof matchResign>): Answer<typeof matchResign> {
    return this.commands.resign(...args);
  }

  @Handles(matchUndo)
  undo(...args: Args<typeof matchUndo>): Answer<typeof matchUndo> {
    return this.commands.undo(...args);
  }

  @Handles(matchVoid)
  void(...args: Args<typeof matchVoid>): Answer<typeof matchVoid> {
    return this.commands.void(...args);
  }

  @Handles(match)
  find(input: InputOf<typeof match>, { caller }: CallOf<typeof match>): Answer<typeof match> {
    return this.queries.view(input, caller);
  }

  @Handles(matches)
  list(input: InputOf<typeof matches>, { caller }: CallOf<typeof matches>): Answer<typeof matches> {
    return this.queries.list(input, caller);
  }

  @Handles(matchEntries)
  entries(...args: Args<typeof matchEntries>): Answer<typeof matchEntries> {
    return this.queries.entries(...args);
  }

  @Handles(matchExport)
  export(...args: Args<typeof matchExport>): Answer<typeof matchExport> {
    return this.queries.export(...args);
  }

  @Handles(signingKeys)
  signingKeys(): Answer<typeof signingKeys> {
    return this.keyring.publicKeys();
  }

  @ResolvesField({
    parent: entryShape,
    name: 'json',
    shape: jsonObjectShape.describe('The whole entry, exactly as it is hashed.'),
  })
  json(entry: Entry): Entry {
    return entry;
  }

  @ResolvesField({ parent: moveEntryShape, name: 'events', shape: gameEventsShape })
  events(entry: EntryOf<'move'>): Promise<object[]> {
    return this.queries.typedEvents(entry);
  }
}
