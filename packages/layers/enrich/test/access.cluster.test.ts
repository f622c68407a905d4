import { once } from "node:events"
import { createServer } from "node:net"
import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Kind, Middleware, Transport } from "@kubeverb/core"
import { create, get, list } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, Deployment, Node, ResourceQuota, Role, RoleBinding } from "@kubeverb/kinds"
import { impersonate } from "@kubeverb/middleware"
import { patchStatus } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { controlPlane, onCluster, unique } from "@kubeverb/test/cluster"
import * as Http from "@kubeverb/transport-http"
import { Effect, Redacted, Schedule } from "effect"
import { diagnosed, diagnosis } from "./diagnosed.ts"

const { server, ca } = controlPlane
const over = (options: Partial<Http.Options>) => Effect.provide(Http.layer({ server, ca, ...options }))
const as = (user: string) => Middleware.around(impersonate({ user }))

/** Grants a rule, and waits until the authorizer has heard of it. */
const grant = Effect.fnUntraced(function* (user: string, rule) {
  const metadata = { name: unique("role") }
  yield* apply(Role, { metadata, rules: [rule] })
  const roleRef = { apiGroup: "rbac.authorization.k8s.io", kind: "Role", ...metadata }
  yield* apply(RoleBinding, { metadata, roleRef, subjects: [{ kind: "User", name: user }] })
  const { namespace } = yield* Transport
  const resourceAttributes = { namespace, verb: rule.verbs[0], group: rule.apiGroups[0], resource: rule.resources[0] }
  const body = { spec: { user, resourceAttributes } }
  yield* raw("/apis/authorization.k8s.io/v1/subjectaccessreviews", { method: "POST", body }).pipe(
    Effect.repeat({ until: ({ status }) => status.allowed, schedule: Schedule.spaced(20) }),
  )
})

onCluster("the rules that MissingPermission names are the ones that make the call work", function* () {
  const { namespace } = yield* Transport
  const write = as("bob")(apply(ConfigMap, { metadata: { name: "c" } }))
  for (const verb of ["patch", "create"]) {
    const found = yield* diagnosis(write)
    expect(found).toMatchObject({ _tag: "MissingPermission", user: "bob", namespace })
    expect(found.rule).toEqual({ apiGroups: [""], resources: ["configmaps"], verbs: [verb] })
    yield* grant("bob", found.rule)
  }
  expect((yield* write).metadata.name).toBe("c")
})

onCluster("a role or a binding that grants more than its writer has", function* () {
  const apiGroup = "rbac.authorization.k8s.io"
  const metadata = { name: "reader" }
  const role = { metadata, rules: [{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }] }
  yield* grant("eve", { apiGroups: [apiGroup], resources: ["roles", "rolebindings"], verbs: ["create"] })
  expect(yield* diagnosis(as("eve")(create(Role, role)))).toMatchObject({ _tag: "RoleEscalation", verb: "escalate" })
  yield* create(Role, role)
  const binding = create(RoleBinding, { metadata, roleRef: { apiGroup, kind: "Role", ...metadata } })
  expect(yield* diagnosis(as("eve")(binding))).toMatchObject({ _tag: "RoleEscalation", verb: "bind" })
})

onCluster("a rule for a subresource, the whole cluster or a path", function* () {
  const status = yield* diagnosis(as("bob")(patchStatus(Deployment, { metadata: { name: "d" }, status: {} })))
  expect(status.rule).toEqual({ apiGroups: ["apps"], resources: ["deployments/status"], verbs: ["patch"] })
  const nodes = yield* diagnosis(as(`DOMAIN\\"bob"`)(list(Node)))
  expect(nodes).toMatchObject({ user: `DOMAIN\\"bob"`, namespace: undefined, rule: { verbs: ["list"] } })
  expect(nodes.remedy).toContain("ClusterRole")
  expect((yield* diagnosis(as("bob")(raw("/metrics")))).rule).toEqual({ nonResourceURLs: ["/metrics"], verbs: ["get"] })
  expect((yield* over({})(diagnosis(list(Node)))).summary).toContain("no credential")
})

onCluster("a quota's 403 is not a missing permission", function* () {
  const [metadata, hard] = [{ name: "none" }, { configmaps: "0" }]
  yield* apply(ResourceQuota, { metadata, spec: { hard } })
  yield* patchStatus(ResourceQuota, { metadata, status: { hard, used: hard } })
  const write = create(ConfigMap, { metadata }, { dryRun: true })
  yield* Effect.retry(Effect.flip(write), Schedule.spaced(20))
  const error = yield* diagnosed(write)
  expect([error.code, error.diagnosis]).toEqual([403, undefined])
})

onCluster("a user who may not read namespaces still hears that the object is missing", function* () {
  yield* grant("carol", { apiGroups: [""], resources: ["configmaps"], verbs: ["get"] })
  const read = Middleware.around(enrichErrors({ timeout: "1 minute" }))(as("carol")(get(ConfigMap, "nobody")))
  expect((yield* Effect.flip(read)).diagnosis._tag).toBe("ObjectMissing")
})

onCluster("an expired token, but not a wrong one", function* () {
  const withToken = (exp: number) => {
    const parts = [{ alg: "ES256" }, { exp }, "signature"].map((part) => Buffer.from(JSON.stringify(part)))
    const token = Redacted.make(parts.map((part) => part.toString("base64url")).join("."))
    return over({ credentials: { token } })(diagnosed(list(ConfigMap)))
  }
  const expired = yield* withToken(1_000_000_000)
  expect([expired.code, expired.diagnosis._tag]).toEqual([401, "CredentialsExpired"])
  expect(Date.parse(expired.diagnosis.expiredAt)).toBe(1_000_000_000_000)
  const wrong = yield* withToken(9_000_000_000)
  expect([wrong.code, wrong.diagnosis]).toEqual([401, undefined])
})

onCluster("a certificate from an unknown authority, or for another name", function* () {
  const untrusted = { _tag: "UntrustedCertificate", server }
  const version = diagnosis(raw("/version"))
  expect(yield* over({ ca: undefined })(version)).toMatchObject({ ...untrusted, problem: "authority" })
  expect(yield* over({ tlsServerName: "other.test" })(version)).toMatchObject({ ...untrusted, problem: "name" })
})

onCluster("a server that is down, met by a request or by discovery", function* () {
  const listener = createServer().listen(0, "127.0.0.1")
  yield* Effect.promise(() => once(listener, "listening"))
  const down = `https://127.0.0.1:${listener.address().port}`
  yield* Effect.promise(() => once(listener.close(), "close"))
  for (const kind of [ConfigMap, Kind.make({ apiVersion: "example.com/v1", kind: "Widget" })]) {
    const error = yield* over({ server: down })(diagnosed(list(kind)))
    expect(error.diagnosis).toMatchObject({ _tag: "ServerUnreachable", server: down, errno: "ECONNREFUSED" })
    expect(error.message.split(error.diagnosis.remedy)).toHaveLength(2)
  }
})
