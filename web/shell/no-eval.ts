// Zod would probe for `eval`, which the content security policy forbids. Import this before it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
