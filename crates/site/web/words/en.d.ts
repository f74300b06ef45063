// The server makes en.js from the catalogue in crates/words.

declare const catalogue: Record<string, import("../lib/words.js").Part[]>;
export default catalogue;
