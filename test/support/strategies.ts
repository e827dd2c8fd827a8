import * as playable from '../../src/games/playable.js';

export const strategyOf = ({ id }) =>
  Object.values(playable).find((game) => game.id === id).strategy;
