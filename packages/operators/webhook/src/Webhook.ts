export { type Address, configurations, type Configurations } from "./configurations.ts"
export { serve, type ServeOptions } from "./serve.ts"
export { supply } from "./supply.ts"
export type { Webhook, WebhookSet } from "./WebhookSet.ts"
