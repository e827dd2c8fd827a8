// Finds the receipts in text that a person pasted.

/** What mail and chat put into a long line: breaks, quote marks, and characters that do not show. */
const WRAPPING = /\\[nr]|[\s>\\\p{Cf}]/gu;
/** `{"alg"` or `{"kid"` in base64url. */
const HEADER_START = /(?=eyJ(?:hbGci|raWQi))/;
/** An Ed25519 signature has 86 characters, so a label that follows it is not taken for part of it. */
const AS_FAR_AS_IT_GOES = /^eyJ[\w-]*(\.[\w-]*(\.[\w-]{0,86})?)?/;
/** Any JSON object in base64url. */
const REMNANT = /eyJ[\w.-]*/;

/**
 * They may be wrapped over lines, labelled, quoted or in JSON. What is left of a damaged receipt is
 * given too, as is text that holds none, so that nothing is passed over in silence.
 */
export function receiptsIn(text: string): string[] {
  const found = text
    .replace(WRAPPING, '')
    .split(HEADER_START)
    .flatMap((piece) => {
      const receipt = AS_FAR_AS_IT_GOES.exec(piece)?.[0] ?? '';
      return [receipt, REMNANT.exec(piece.slice(receipt.length))?.[0] ?? ''];
    })
    .filter(Boolean);
  return found.length > 0 ? found : [text.trim()];
}
