// Each path under dist/ that programs import from kubernetes-fluent-client also leads here: see package.json.
export * from "@kubeverb/fluent"
export { StatusCodes as fetchStatus } from "http-status-codes"
export { fetch, type FetchResponse } from "./fetch.ts"
export { fromEnv } from "./fromEnv.ts"
export { connect, K8s } from "./K8s.ts"
