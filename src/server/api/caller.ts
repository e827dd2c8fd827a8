export const SECRET_KEYS = ['ADMIN', 'ORGANISER', 'REFEREE', 'AUDITOR'] as const;
export const SIGNED_IN = [...SECRET_KEYS, 'PUBLISHABLE', 'PLAYER'] as const;
export const ANYONE = [...SIGNED_IN, 'NOBODY'] as const;

export type Role = (typeof ANYONE)[number];

interface SignedIn<R extends Role> {
  role: R;
  appId: string;
  /** The player's id, or the key's. */
  id: string;
  /** Of the credential presented: what revoking removes. */
  credentialHash: string;
  /** The web origins that the app allows; empty allows all. */
  origins: readonly string[];
  /** The gate lets no such player in. Their tokens work again once the ban is lifted. */
  isBanned?: boolean;
}

export type Caller<R extends Role = Role> = R extends 'NOBODY'
  ? { role: R; appId?: undefined; id?: undefined }
  : SignedIn<R>;

export const NOBODY: Caller<'NOBODY'> = { role: 'NOBODY' };

export function holdsSecretKey(caller: Caller): caller is Caller<(typeof SECRET_KEYS)[number]> {
  return (SECRET_KEYS as readonly Role[]).includes(caller.role);
}

export const ROLE_IN_WORDS: Record<Role, string> = {
  ADMIN: "the app's secret key",
  ORGANISER: "an organiser's key",
  REFEREE: "a referee's key",
  AUDITOR: "an auditor's key",
  PUBLISHABLE: 'a publishable key',
  PLAYER: "a player's token",
  NOBODY: 'no credential',
};

/** Finds who holds a credential. The identity module provides it. */
export abstract class Authenticator {
  /** Undefined when it is unknown or revoked. */
  abstract holderOf(credentialHash: string): Promise<Caller<Exclude<Role, 'NOBODY'>> | undefined>;

  /** Those that no longer have a holder, or have a banned one, in one query however many are given. */
  abstract revokedAmong(credentialHashes: string[]): Promise<string[]>;
}

/** Finds the credential that a ticket stands in for. The streams module provides it. */
export abstract class TicketReader {
  /** Undefined when it is unknown or has expired. */
  abstract credentialHashOf(ticket: string): Promise<string | undefined>;
}
