// Loads the WebAssembly module, and calls the entry point that the page names.
import init, * as exported from "./viceversa.js";

const entryPoints = /** @type {Record<string, () => unknown>} */ (/** @type {unknown} */ (exported));

await init();
await entryPoints[document.body.dataset.start ?? ""]?.();
