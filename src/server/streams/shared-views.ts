import { Injectable } from '@nestjs/common';
import type { Caller } from '../api/caller.js';
import { runsMatch } from '../matches/access.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchView } from '../matches/match.shapes.js';
import { TurnMemo } from '../platform/turn-memo.js';

/** Presents and signs a record once for those who run the match, and once for everyone else. */
@Injectable()
export class SharedViews {
  private readonly forHosts = new TurnMemo<MatchRecord, Promise<MatchView>>();
  private readonly forOthers = new TurnMemo<MatchRecord, Promise<MatchView>>();

  constructor(private readonly presenter: MatchPresenter) {}

  of(record: MatchRecord, caller: Caller): Promise<MatchView> {
    const views = runsMatch(record, caller) ? this.forHosts : this.forOthers;
    return views.of(record, () => this.presenter.view(record, caller));
  }
}
