// The names in the signatures of `transport-mock` and `testing`, which export them too. This does not load the server.
export type { User } from "./auth/User.ts"
export { type Endpoint, MockServerError, type MockServerOptions } from "./Endpoint.ts"
export { MockCluster, type MockControls } from "./MockCluster.ts"
export type { Options } from "./options.ts"
export type {
  LogRequest,
  PodBehavior,
  PodBehaviors,
  PodConnection,
  PodOutcome,
  PodProcess,
  ProcessOutcome,
  ProxiedResponse,
  ProxiedRequest,
  Supplied,
} from "./pods/PodBehavior.ts"
export type { MockRequest, MockResponse } from "./request/MockRequest.ts"
export type { WorkloadOptions } from "./workloads/WorkloadOptions.ts"
