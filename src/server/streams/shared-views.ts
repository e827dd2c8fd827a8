import { Injectable } from '@nestjs/common';
import type { Caller } from '../api/caller.js';
import { runsMatch } from '../matches/access.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchView } from '../matches/match.shapes.js';
import { TurnMemo } from '../platform/turn-memo.js';
import { Presence } from '../presence/presence.js';

/** Presents and signs a record once for those who run the match, and once for everyone else. */
@Injectable()
export class SharedViews {
  private forHosts = new TurnMemo<MatchRecord, Promise<MatchView>>();
  private forOthers = new TurnMemo<MatchRecord, Promise<MatchView>>();

  constructor(
    private readonly presenter: MatchPresenter,
    presence: Presence,
  ) {
    presence.onChange(() => {
      this.forHosts = new TurnMemo();
      this.forOthers = new TurnMemo();
    });
  }

  of(record: MatchRecord, caller: Caller): Promise<MatchView> {
    const views = runsMatch(record, caller) ? this.forHosts : this.forOthers;
    return views.of(record, () => this.presenter.view(record, caller));
  }
}
