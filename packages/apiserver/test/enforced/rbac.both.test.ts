import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { get, send } from "../engine/http.ts"
import { ok, podOf, stable, transcript, until } from "./transcript.ts"

const rbac = "rbac.authorization.k8s.io"
const authorization = "/apis/authorization.k8s.io/v1"
const whoAmI = (headers: object) => send("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", {}, headers)
const rule = (verbs: string, resources: string, group = "", more = {}) => ({
  apiGroups: [group],
  verbs: verbs.split(" "),
  resources: resources.split(" "),
  ...more,
})

/** A user of the test's own, who holds these rules in its namespace. */
const userWith = Effect.fnUntraced(function* (...rules: Array<ReturnType<typeof rule>>) {
  const { namespace } = yield* Transport
  const [user, core, roles] = [
    `${namespace}-ann`,
    `/api/v1/namespaces/${namespace}`,
    `/apis/${rbac}/v1/namespaces/${namespace}`,
  ]
  const metadata = { name: "held" }
  const subjects = [
    { kind: "User", name: user },
    { kind: "ServiceAccount", name: "bot" },
  ]
  yield* ok(send("POST", `${roles}/roles`, { metadata, rules: [...rules, rule("get", "probes")] }))
  yield* ok(send("POST", `${roles}/rolebindings`, { metadata, roleRef: { kind: "Role", name: "held" }, subjects }))
  const as = (method: string, path: string, body?: unknown, headers = {}) =>
    send(method, path, body, { "impersonate-user": user, ...headers })
  yield* until(as("GET", `${core}/probes/a`), ({ code }) => code !== 403)
  return { namespace, user, core, roles, as }
})

onCluster("each verb, name, subresource and path needs its own rule", function* () {
  const { core, as, namespace } = yield* userWith(
    rule("list", "configmaps", "", { resourceNames: ["a"] }),
    rule("patch", "configmaps"),
    rule("get", "pods namespaces"),
  )
  const applied = { apiVersion: "v1", kind: "ConfigMap" }
  const apply = { "content-type": "application/apply-patch+yaml" }
  expect(
    yield* transcript({
      "list by name": as("GET", `${core}/configmaps?fieldSelector=metadata.name=a`),
      "list by another name": as("GET", `${core}/configmaps?fieldSelector=metadata.name==b`),
      "list all but a name": as("GET", `${core}/configmaps?fieldSelector=metadata.name!=a`),
      "apply that creates": as(
        "PATCH",
        `${core}/configmaps/a?fieldManager=m`,
        { ...applied, metadata: { name: "a" } },
        apply,
      ),
      "invalid apply that creates": as(
        "PATCH",
        `${core}/configmaps/a?fieldManager=m`,
        { ...applied, metadata: { name: "a", finalizers: ["x"] } },
        apply,
      ),
      log: as("GET", `${core}/pods/a/log`),
      exec: as("POST", `${core}/pods/a/exec`),
      proxy: as("PUT", `${core}/services/a:80/proxy/x`),
      "own namespace": as("GET", core),
      "namespace status": as("GET", `/api/v1/namespaces/${namespace}/status`),
      "unknown group": as("GET", "/apis/nothing.example.com/v1/things"),
      discovery: as("GET", "/apis/apps/v1"),
      metrics: as("GET", "/metrics"),
      "anonymous discovery": send("GET", "/api", undefined, { "impersonate-user": "system:anonymous" }),
      "anonymous version": send("GET", "/version", undefined, { "impersonate-user": "system:anonymous" }),
    }),
  ).toMatchSnapshot()
})

onCluster("nobody grants more than they hold", function* () {
  const { roles, as, user } = yield* userWith(
    rule("create patch", "roles rolebindings", rbac),
    rule("bind", "clusterroles", rbac, { resourceNames: ["system:heapster"] }),
    rule("get list", "pods */scale"),
    rule("get", "secrets", "", { resourceNames: ["a"] }),
  )
  const role = (...rules: Array<object>) => as("POST", `${roles}/roles?dryRun=All`, { metadata: { name: "r" }, rules })
  const binding = (kind: string, name: string) =>
    as("POST", `${roles}/rolebindings?dryRun=All`, {
      metadata: { name: "b" },
      roleRef: { kind, name },
      subjects: [{ kind: "User", name: user }],
    })
  const merge = (body: object) =>
    as("PATCH", `${roles}/roles/wide`, body, { "content-type": "application/merge-patch+json" })
  yield* ok(send("POST", `${roles}/roles`, { metadata: { name: "wide" }, rules: [rule("*", "nodes")] }))
  yield* until(binding("Role", "wide"), ({ code }) => code === 403)
  expect(
    yield* transcript({
      held: role(rule("get", "pods services/scale"), rule("get", "secrets", "", { resourceNames: ["a"] })),
      "more verbs": role(rule("get watch delete", "pods pods/log")),
      "more names": role(rule("get", "secrets"), rule("get list", "secrets", "", { resourceNames: ["a", "b"] })),
      wildcards: role(rule("*", "pods"), rule("get", "*", "*")),
      "invalid too": role({ verbs: ["get"], nonResourceURLs: ["/a", "/b"] }),
      "bind what is held": binding("Role", "held"),
      "bind more": binding("Role", "wide"),
      "bind by the verb": binding("ClusterRole", "system:heapster"),
      "bind what is missing": binding("ClusterRole", "nothing"),
      "finalizers alone": merge({ metadata: { finalizers: ["example.com/a"] } }),
      labels: merge({ metadata: { labels: { a: "b" } } }),
    }),
  ).toMatchSnapshot()
})

onCluster("impersonation needs a rule for each part of the identity", function* () {
  const { core, namespace } = yield* userWith(rule("impersonate", "serviceaccounts", "", { resourceNames: ["other"] }))
  yield* ok(send("POST", `${core}/serviceaccounts`, { metadata: { name: "bot" } }))
  const { status } = yield* ok(send("POST", `${core}/serviceaccounts/bot/token`, {}))
  const other = `system:serviceaccount:${namespace}:other`
  const asBot = (headers: object) => whoAmI({ authorization: `Bearer ${status.token}`, ...headers })
  expect(
    yield* transcript(
      {
        itself: asBot({}),
        allowed: asBot({ "impersonate-user": other }),
        user: asBot({ "impersonate-user": "ann" }),
        group: asBot({ "impersonate-user": other, "impersonate-group": "g" }),
        uid: asBot({ "impersonate-user": other, "impersonate-uid": "1" }),
        extra: asBot({ "impersonate-user": other, "impersonate-extra-scope": "x" }),
        everything: whoAmI({
          "impersonate-user": other,
          "impersonate-uid": "1",
          "impersonate-group": ["a, b", "c"],
          "impersonate-extra-a%2fb": ["x", "y"],
        }),
        "no user": Effect.map(whoAmI({ "impersonate-group": "g" }), (answer) => ({ ...answer, body: {} })),
        "unknown token": whoAmI({ authorization: "Bearer nonsense" }),
      },
      (body) => body.status,
    ),
  ).toMatchSnapshot()
})

onCluster("a token is for an account, an audience and the object that it is bound to", function* () {
  const { core } = yield* userWith()
  yield* ok(send("POST", `${core}/serviceaccounts`, { metadata: { name: "bot" } }))
  yield* ok(send("POST", `${core}/pods`, podOf({ serviceAccountName: "bot", nodeName: "nowhere" })))
  yield* ok(send("POST", `${core}/pods`, podOf({}, { name: "b" })))
  yield* ok(send("POST", `${core}/secrets`, { metadata: { name: "s" } }))
  const token = (spec: object, metadata = {}) =>
    send("POST", `${core}/serviceaccounts/bot/token?fieldManager=m`, { metadata, spec })
  const bound = (kind: string, name: string, more = {}) =>
    token({ boundObjectRef: { apiVersion: "v1", kind, name, ...more } })
  const review = ({ status }, audiences?: Array<string>) =>
    send("POST", "/apis/authentication.k8s.io/v1/tokenreviews", { spec: { token: status.token, audiences } })
  const [ofPod, ofSecret] = [yield* ok(bound("Pod", "a")), yield* ok(bound("Secret", "s"))]
  yield* ok(send("DELETE", `${core}/secrets/s`))
  expect(yield* stable(yield* ok(token({})))).toMatchSnapshot()
  expect(
    yield* transcript(
      {
        "another name": token({}, { name: "x" }),
        "too long": token({ expirationSeconds: 2 ** 33 }),
        "another account's pod": bound("Pod", "b"),
        "another uid": bound("Pod", "a", { uid: "1" }),
        "another kind": bound("ConfigMap", "a"),
        review: review(ofPod),
        "another audience": review(ofPod, ["vault"]),
        revoked: until(review(ofSecret), ({ body }) => !body.status.authenticated),
      },
      ({ status }) => ({ ...status, error: status.error && "some" }),
    ),
  ).toMatchSnapshot()
})

onCluster("reviews", function* () {
  const { as, user, namespace } = yield* userWith(rule("get", "pods", "", { resourceNames: ["a"] }))
  const resourceAttributes = { namespace, verb: "get", resource: "pods", name: "a" }
  const nonResourceAttributes = { verb: "get", path: "/apis/apps" }
  const ask = (spec: object, metadata = {}) => send("POST", `${authorization}/subjectaccessreviews`, { metadata, spec })
  const local = (spec: object) =>
    send("POST", `${authorization}/namespaces/${namespace}/localsubjectaccessreviews`, { spec })
  const rules = (spec: object) => as("POST", `${authorization}/selfsubjectrulesreviews`, { spec })
  expect(
    yield* transcript(
      {
        account: ask({ user: `system:serviceaccount:${namespace}:bot`, resourceAttributes }),
        path: ask({ groups: ["system:authenticated"], nonResourceAttributes }),
        masters: ask({ groups: ["system:masters"], resourceAttributes }),
        "no namespace": rules({}),
      },
      (body) => body.status,
    ),
  ).toMatchSnapshot()
  const invalid = [
    ask({ user, resourceAttributes, nonResourceAttributes }),
    ask({ user, resourceAttributes }, { name: "x" }),
    local({ user, nonResourceAttributes }),
    local({ user, resourceAttributes: {} }),
  ]
  expect(
    (yield* Effect.all(invalid)).map(({ body }) => body.details.causes.map(({ field }) => field)),
  ).toMatchSnapshot()
  const { status, ...rest } = yield* ok(rules({ namespace }))
  const sorted = (list: Array<object>) => list.map((it) => JSON.stringify(it, Object.keys(it).sort())).sort()
  expect({
    ...rest,
    ...status,
    resourceRules: sorted(status.resourceRules),
    nonResourceRules: sorted(status.nonResourceRules),
  }).toMatchSnapshot()
})

onCluster("a server starts with its own objects", function* () {
  const paths = [
    `/apis/${rbac}/v1/clusterroles/system:basic-user`,
    `/apis/${rbac}/v1/namespaces/kube-public/rolebindings/system:controller:bootstrap-signer`,
    "/apis/networking.k8s.io/v1/servicecidrs/kubernetes",
    "/apis/apiregistration.k8s.io/v1/apiservices/v1.apps",
  ]
  for (const path of paths) {
    const { metadata, ...rest } = yield* get(path)
    expect(yield* stable({ ...rest, metadata: { ...metadata, managedFields: undefined } })).toMatchSnapshot()
  }
  expect((yield* get("/api/v1/namespaces/default/services/kubernetes")).spec.clusterIP).toBe("10.0.0.1")
})

const certificateRequest = `-----BEGIN CERTIFICATE REQUEST-----
MIHHMG4CAQAwDDEKMAgGA1UEAwwBYTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IA
BBeC0oM+g4H/WYy7VeE08sH7rv6epuPXlEbacm0kBoj6gFPl6Tqpj1PNdollvVg+
SoXBNpMHtrzZ8XgogNbT0IegADAKBggqhkjOPQQDAgNJADBGAiEAn1OkvEUjovvi
/ZKCjczYiNXRkz0Kv6+E3f9sk2EcSaQCIQDBepMjkK1iCT9UPU2HysPiLyVT++n8
Y02PgLIqLHYK2w==
-----END CERTIFICATE REQUEST-----
`

onCluster(
  "a certificate request names its user, and approving or signing it needs a rule for its signer",
  function* () {
    const { as, user } = yield* userWith()
    const group = "certificates.k8s.io"
    const metadata = { name: user }
    const rules = [
      rule(
        "create patch",
        "certificatesigningrequests certificatesigningrequests/approval certificatesigningrequests/status",
        group,
      ),
      rule("approve", "signers", group, { resourceNames: ["a.example/*"] }),
    ]
    yield* ok(send("POST", `/apis/${rbac}/v1/clusterroles`, { metadata, rules }))
    const binding = { metadata, roleRef: { kind: "ClusterRole", name: user }, subjects: [{ kind: "User", name: user }] }
    yield* ok(send("POST", `/apis/${rbac}/v1/clusterrolebindings`, binding))
    const path = `/apis/${group}/v1/certificatesigningrequests`
    const request = (signer: string) => {
      const spec = {
        request: btoa(certificateRequest),
        signerName: `${signer}.example/x`,
        usages: ["client auth"],
        username: "other",
      }
      return until(as("POST", path, { metadata: { name: `${user}-${signer}` }, spec }), ({ code }) => code !== 403)
    }
    const write = (signer: string, subresource: string, type: string) =>
      as(
        "PATCH",
        `${path}/${user}-${signer}/${subresource}`,
        { status: { conditions: [{ type, status: "True" }] } },
        { "content-type": "application/merge-patch+json" },
      )
    expect(
      yield* transcript(
        {
          a: request("a"),
          b: request("b"),
          "approve a": write("a", "approval", "Approved"),
          "approve b": write("b", "approval", "Approved"),
          "sign b": write("b", "status", "Failed"),
        },
        ({ spec }) => [spec.username, spec.groups],
      ),
    ).toMatchSnapshot()
  },
)
