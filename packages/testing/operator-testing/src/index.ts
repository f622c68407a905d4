export { checkRoundTrips, RoundTripError, type RoundTripOptions } from "./checkRoundTrips.ts"
export { deploy } from "./deploy.ts"
export { serveWebhooks, type ServeWebhooksOptions } from "./serveWebhooks.ts"
