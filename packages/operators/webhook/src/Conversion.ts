export { type ConversionWebhook, make } from "./ConversionWebhook.ts"
