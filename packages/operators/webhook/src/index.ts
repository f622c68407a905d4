import * as Certificate from "./Certificate.ts"
import * as Webhook from "./Webhook.ts"

// Each of these names is both a module and that module's main type.
/** The serving certificate: its first value, and each renewal. */
type Certificate<R = never> = Certificate.Certificate<R>
/** An admission or a conversion webhook. */
type Webhook<R = never> = Webhook.Webhook<R>

export { Certificate, Webhook }
export * as Admission from "./Admission.ts"
export * as Conversion from "./Conversion.ts"
export { WebhookError, type WebhookReason } from "./WebhookError.ts"

// For a user's declaration file, the compiler needs a name that leads straight to the type.
export type { Configurations } from "./configurations.ts"
