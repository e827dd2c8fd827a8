// A module hook, by which a game's file gets `rollbook/game` from the Rollbook that loads it.
export function resolve(specifier, context, next) {
  const parentURL = specifier === 'rollbook/game' ? import.meta.url : context.parentURL;
  return next(specifier, { ...context, parentURL });
}
