/** Headings in other languages. Each is known alone, and with a number: `Punten`, `Punten 2`. */
export const FOREIGN = {
  player: [
    ...['spieler', 'joueur', 'nom', 'jugador', 'nombre', 'speler', 'naam', 'gracz'],
    ...['jogador', 'giocatore', 'nome'],
  ],
  round: [
    ...['runde', 'spieltag', 'woche', 'manche', 'semaine', 'ronde'],
    ...['ronda', 'jornada', 'semana', 'runda', 'kolo', 'rodada', 'turno', 'giornata'],
  ],
  table: ['tisch', 'mesa', 'tafel', 'stół', 'tavolo'],
  score: [
    'punkte',
    'ergebnis',
    'puntos',
    'punten',
    'punkty',
    'wynik',
    'pontos',
    'punti',
    'punteggio',
  ],
  place: ['platz'],
};

/** For a regular expression. The longest comes first, as another may be the start of it. */
export function anyForeign(topic: keyof typeof FOREIGN): string {
  return FOREIGN[topic].toSorted((a, b) => b.length - a.length).join('|');
}
