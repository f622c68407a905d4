export { raw, type RawOptions, rawStream } from "./raw.ts"
