// `@jest/globals` outside the sandbox: spies and fake timers.
import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

const methodsOf = (owner, names) =>
  Object.fromEntries(names.map((name) => [name, owner[name].bind(owner)]));

const mocks = new ModuleMocker(globalThis);
const timers = new ModernFakeTimers({ global: globalThis, config: { fakeTimers: {} } });

export const jest = {
  ...methodsOf(mocks, ['fn', 'spyOn', 'replaceProperty', 'clearAllMocks', 'restoreAllMocks']),
  ...methodsOf(timers, [
    'useFakeTimers',
    'useRealTimers',
    'setSystemTime',
    'advanceTimersByTime',
    'advanceTimersByTimeAsync',
  ]),
};
