const APOSTROPHES = /[‘’‚‛ʼʹ`´′]/gu;
/** Soft hyphens, zero-width spaces and direction marks, which come along with pasted text. */
const INVISIBLES = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** A name as it is shown: as typed, less surplus spaces. */
export function tidyName(name: string): string {
  return name.replace(INVISIBLES, '').replace(/\s+/gu, ' ').trim().normalize('NFC');
}

/** Equal for names that differ only in case, spaces, the kind of apostrophe or Unicode form. */
export function nameKey(name: string): string {
  const plain = tidyName(name).replace(APOSTROPHES, "'").normalize('NFKC');
  // Through upper case, so that ß meets SS and ς meets σ.
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}
