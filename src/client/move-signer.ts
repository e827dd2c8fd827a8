// Signs a player's moves, and reads the log for any in their name that it did not sign.
import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Entry, EntryOf } from '../core/log/entry.shapes.js';
import { bytesToSign, type Deed } from '../core/log/move-signature.js';
import { invalid } from '../core/verify/fault.js';
import { playerNamedBy, signatureIn } from '../core/verify/verify-signature.js';
import type { Audit } from './audit.js';
import type { KeyFile } from './key-file.js';
import { publicKeyOf } from './offer.js';

const CHANGED_KEY =
  'the key that you joined with was changed or left out, so somebody else could sign for you';
const STRIPPED = 'your move was logged without the signature that you gave it';

export class MoveSigner {
  /** In the player's name, since they first joined with a key that is held here. */
  readonly unsignedMoves: Entry[] = [];
  /** That of the player's latest `joined`, if it is held here. */
  #secretKey: string | undefined;
  #hasHeldKey = false;
  #players: string[] = [];
  #reviewed = 0;
  #sendingUnsignedAt: number | undefined;

  constructor(
    private readonly file: KeyFile,
    private readonly playerId: string | undefined,
    private readonly audit: Audit,
  ) {}

  get isSigning(): boolean {
    return this.#secretKey !== undefined;
  }

  /** `prev` is the hash of the entry that the deed is to follow. */
  sign(deed: Deed, prev: string): string | undefined {
    if (this.#secretKey === undefined) return undefined;
    return bytesToHex(ed25519.sign(bytesToSign(prev, deed), hexToBytes(this.#secretKey)));
  }

  /** For a command that the server accepted. A fault is stored, so that a later visit finds it too. */
  async checkLogged(seq: number, signature: string): Promise<void> {
    const entry = this.audit.entries[seq];
    const recorded = entry && signatureIn(entry);
    if (recorded === signature) return;
    const mismatch = { field: 'signature', expected: signature, recorded };
    this.audit.report(invalid('SAVED', seq, STRIPPED, mismatch));
    await this.file.keep({ stripped: { [seq]: signature } });
  }

  /** The stream can bring entry `seq` before the answer shows whose it is, so its review waits. */
  async sendUnsigned<Answer>(seq: number, send: () => Promise<Answer>): Promise<Answer> {
    this.#sendingUnsignedAt = seq;
    try {
      const answer = await send();
      await this.file.keep({ sentUnsigned: [seq] });
      return answer;
    } finally {
      this.#sendingUnsignedAt = undefined;
    }
  }

  /** Goes on through the log, as far as entry `seq`. Gives the unsigned moves that it comes to. */
  async review(seq: number): Promise<Entry[]> {
    if (this.playerId === undefined) return [];
    const known = this.unsignedMoves.length;
    for (const entry of this.audit.entries.slice(this.#reviewed, seq + 1)) {
      if (entry.seq === this.#sendingUnsignedAt) break;
      this.#reviewed++;
      if (entry.type === 'started') this.#players = entry.seats.map(({ player }) => player);
      if (entry.type === 'joined' && entry.player === this.playerId) await this.#reviewJoin(entry);
      if (playerNamedBy(entry, this.#players) === this.playerId) await this.#reviewMove(entry);
    }
    return this.unsignedMoves.slice(known);
  }

  async #reviewJoin({ seq, seedHash, key }: EntryOf<'joined'>): Promise<void> {
    // Another tab may have joined.
    await this.file.load();
    const offered = this.file.saved.secretKeys[seedHash ?? ''];
    const expected = offered ? publicKeyOf(offered) : undefined;
    this.#secretKey = offered && expected === key ? offered : undefined;
    this.#hasHeldKey ||= expected !== undefined;
    if (expected === undefined || expected === key) return;
    this.audit.report(
      invalid('SAVED', seq, CHANGED_KEY, { field: 'key', expected, recorded: key }),
    );
  }

  /** The audit has checked each signature against the seat's key. */
  async #reviewMove(entry: Entry): Promise<void> {
    const { stripped, sentUnsigned } = this.file.saved;
    const given = stripped[entry.seq];
    if (given) return this.checkLogged(entry.seq, given);
    const isSigned = this.isSigning && signatureIn(entry) !== undefined;
    if (isSigned || !this.#hasHeldKey || sentUnsigned.includes(entry.seq)) return;
    this.unsignedMoves.push(entry);
  }
}
