export { type AdmissionWebhook, mutate, validate } from "./admission/AdmissionWebhook.ts"
export { Denied, deny, type FieldCause } from "./admission/Denied.ts"
export type { AdmissionRequest, AsyncCall, ConnectOptions, Handler, Operation } from "./admission/Handler.ts"
export type { AdmissionOptions, MutateOptions } from "./admission/options.ts"
