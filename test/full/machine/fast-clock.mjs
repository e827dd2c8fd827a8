// Loaded into a server, this makes its machine's date 90 seconds fast.
const RealDate = Date;
const now = () => RealDate.now() + 90_000;

globalThis.Date = new Proxy(RealDate, {
  construct: (_, given, target) =>
    Reflect.construct(RealDate, given.length ? given : [now()], target),
  get: (_, name) => (name === 'now' ? now : RealDate[name]),
});
