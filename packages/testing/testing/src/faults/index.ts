export type { Options } from "./inject.ts"
export { type CutOptions, cutStream } from "./cutStream.ts"
export { fail, latency, loseAnswer, unreachable } from "./requestFaults.ts"
