// What kubeverb's packages share. It is not for users, and may change in any release.
export { pathOf, refuse, takingTargets, withPath } from "./internal/address.ts"
export { callAsync, toEffect } from "./internal/callAsync.ts"
export { decodeError, decodeJson, decodeText, readErrorBody } from "./internal/decode.ts"
export * from "./internal/eachCall.ts"
export { toJson } from "./internal/encode.ts"
export * as FieldSet from "./internal/FieldSet.ts"
export * from "./internal/hints.ts"
export type * from "./internal/InMemoryTransport.ts"
export {
  describeType,
  holdsLargeInteger,
  isPlain,
  mayBeContent,
  mayHoldLargeInteger,
  parseJson,
  show,
} from "./internal/json.ts"
export { isDnsLabel, isDnsSubdomain, isIdentityHeader, isImpersonationHeader, pathSegments } from "./internal/names.ts"
export * as OptionRules from "./internal/OptionRules.ts"
export { nearestName } from "./internal/nearestName.ts"
export { withoutStringData } from "./internal/withoutStringData.ts"
export { hasCause } from "./internal/status.ts"
export { amend, describeSubject, isTransient, subjectOf, withReason } from "./KubeError.ts"
export { ParsedResponse } from "./internal/ParsedResponse.ts"
export { withPreconditions } from "./internal/preconditions.ts"
export { isAtLeast, isComparable } from "./internal/resourceVersion.ts"
export { truncate } from "./internal/messages.ts"
export { Reconciled } from "./internal/Reconciled.ts"
export { concatBytes } from "./internal/concatBytes.ts"
export { makeResolver, readResources } from "./internal/discovery.ts"
export { asSenderOf, identityHeaders, readToken, tokenProblem, tokenRule } from "./internal/identity.ts"
