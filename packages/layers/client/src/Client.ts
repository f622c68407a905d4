export { layer, type LayerError, type Options } from "./layer.ts"
