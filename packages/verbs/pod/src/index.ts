export { type LogLine, type LogOptions, logs, logsMatching } from "./logs.ts"
export { type HasPods, podsOf } from "./podsOf.ts"
export { proxy, type ProxyOptions } from "./proxy.ts"
