import { Injectable } from '@nestjs/common';

type Finder = (matchIds: string[]) => Promise<string[]>;

/** Disputes know of tournaments and not the reverse, so that module says here how to find them. */
@Injectable()
export class OpenDisputes {
  private finder?: Finder;

  findWith(finder: Finder): void {
    this.finder = finder;
  }

  /** Those of the matches that have a dispute without a ruling. */
  async among(matchIds: string[]): Promise<Set<string>> {
    return new Set(matchIds.length === 0 ? [] : await this.finder?.(matchIds));
  }
}
