// What embed.js writes to dist/embedded.js.

/** For each value of a byte, the one or two ASCII characters that stand for it. */
export declare const CODES: readonly string[];

/** The codes of the bytes of zuma.wasm, in order. */
export declare const TEXT: string;
