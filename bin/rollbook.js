#!/usr/bin/env node
import './check-node.js';

// Not a static import, which an old Node would fail on before the check had run.
await import('../dist/cli/main.js');
