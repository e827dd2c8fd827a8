// Jest does not tell a worker that a file was its last, so a pause stands for that.
const PAUSE_MS = 500;
const cleanUps = [];
let timer;

/** For what is kept from one file to the next, and would keep the process alive. */
export function whenIdle(cleanUp) {
  cleanUps.push(cleanUp);
}

export function fileBegan() {
  clearTimeout(timer);
}

export function fileEnded() {
  if (cleanUps.length === 0) return;
  timer = setTimeout(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()), PAUSE_MS);
}
