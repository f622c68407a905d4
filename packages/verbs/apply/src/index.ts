export { apply, applyManifest, type ApplyOptions } from "./apply.ts"
