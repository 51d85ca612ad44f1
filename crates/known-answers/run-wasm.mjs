// Runs the wasm32-unknown-unknown build of this package: node run-wasm.mjs FILE.wasm

import { readFileSync } from "node:fs";

const print = (text, length) =>
  console.error(Buffer.from(instance.exports.memory.buffer, text, length).toString());
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  host: { print },
});
process.exitCode = instance.exports.main(0, 0);
