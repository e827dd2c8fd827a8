/** What OpenSSL makes of an answer in plain HTTP, by its version. */
const NOT_TLS = new Set(['ERR_SSL_WRONG_VERSION_NUMBER', 'ERR_SSL_PACKET_LENGTH_TOO_LONG']);

/** Why a request got no answer, as a clause. It may quote the other side, so it is untrusted. */
export function whyRequestFailed(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (NOT_TLS.has(String(code))) return 'the address begins with https, but it does not speak TLS';
  // When all of a host's addresses refuse, the error has a code and no message.
  return message || String(code);
}
