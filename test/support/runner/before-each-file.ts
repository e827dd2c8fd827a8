import { portable, usePrimitives } from '../../../src/core/log/primitives.js';

// A server that an earlier file started has put in the native ones.
usePrimitives(portable);
