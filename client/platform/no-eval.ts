// Zod would try to compile its checks, which the content policy forbids. It reads this when it loads, so
// the first page need not load it to say so.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
