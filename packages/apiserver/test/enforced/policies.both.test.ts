import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { causes, configMaps, patch, send } from "../engine/http.ts"
import { ok, transcript, until } from "./transcript.ts"

const root = "/apis/admissionregistration.k8s.io/v1"
const on = (...operations: Array<string>) => ({
  resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], resources: ["configmaps"], operations }],
})

/** Makes a policy that is bound to the test's namespace, for as long as the test lasts. */
const install = Effect.fnUntraced(function* (policy: object, binding: object = {}) {
  const { namespace: name } = yield* Transport
  const matchResources = { namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": name } } }
  for (const [path, spec] of Object.entries({
    validatingadmissionpolicies: { matchConstraints: on("CREATE"), ...policy },
    validatingadmissionpolicybindings: { policyName: name, validationActions: ["Deny"], matchResources, ...binding },
  })) {
    yield* ok(send("POST", `${root}/${path}`, { metadata: { name }, spec }))
    yield* Effect.addFinalizer(() => send("DELETE", `${root}/${path}/${name}`))
  }
})

onCluster("a policy with variables, match conditions, reasons and the authorizer", function* () {
  const { create, one, path, object } = yield* configMaps
  yield* ok(create({ data: { mode: "kept" } }))
  yield* install({
    matchConstraints: on("CREATE", "DELETE"),
    matchConditions: [{ name: "not-exempt", expression: "request.name != 'exempt'" }],
    variables: [
      { name: "mode", expression: "object.data.mode" },
      { name: "isSlow", expression: "variables.mode == 'slow'" },
    ],
    validations: [
      {
        expression: "request.operation != 'DELETE'",
        messageExpression: "'it is ' + oldObject.data.mode",
        reason: "Forbidden",
      },
      { expression: "!variables.isSlow", message: "too slow" },
      {
        expression:
          "authorizer.requestResource.check('delete').allowed() && authorizer.path('/metrics').check('get').allowed()",
      },
      {
        expression:
          "variables.mode != 'bot' || authorizer.serviceAccount('a', 'b').group('').resource('pods').check('get').allowed()",
      },
    ],
  })
  const attempt = (name: string, data: object) =>
    send("POST", `${path}?dryRun=All`, object({ metadata: { name }, data }))
  yield* until(attempt("b", { mode: "slow" }), ({ code }) => code === 422)
  expect(
    yield* transcript({
      fast: attempt("b", { mode: "fast" }),
      slow: attempt("b", { mode: "slow" }),
      exempt: attempt("exempt", { mode: "slow" }),
      "no mode": attempt("b", { other: "" }),
      bot: attempt("b", { mode: "bot" }),
      delete: send("DELETE", one),
    }),
  ).toMatchSnapshot()
})

onCluster("a policy whose parameters are missing", function* () {
  const { create } = yield* configMaps
  const policy = {
    paramKind: { apiVersion: "v1", kind: "LimitRange" },
    validations: [{ expression: "params != null" }],
  }
  yield* install(policy, { paramRef: { selector: {}, parameterNotFoundAction: "Deny" } })
  yield* until(create({}, "?dryRun=All"), ({ body }) => /no params/.test(body.message))
  expect(yield* transcript({ create: create() })).toMatchSnapshot()
})

const refusalOf = (request: ReturnType<typeof send>) =>
  Effect.map(
    until(request, ({ code }) => code === 422),
    ({ body }) => String(body.message).replace(/^.*denied request: /, ""),
  )

onCluster("a policy sees a request's options, and no name when a collection is deleted", function* () {
  const { create, one, path } = yield* configMaps
  yield* ok(create())
  const messageExpression = "'%s %s'.format([request.?name.orValue('-'), request.options])"
  yield* install({
    matchConstraints: on("UPDATE", "DELETE"),
    validations: [{ expression: "false", messageExpression }],
  })
  const shown = (name: string, fields: string) => `${name} {"apiVersion":"meta.k8s.io/v1", "dryRun":["All"], ${fields}}`
  expect(yield* refusalOf(patch("merge", `${one}?dryRun=All&fieldManager=me`, { data: { a: "" } }))).toBe(
    shown("a", `"fieldManager":"me", "kind":"UpdateOptions"`),
  )
  expect(yield* refusalOf(send("DELETE", `${path}?dryRun=All&propagationPolicy=Orphan`))).toBe(
    shown("-", `"kind":"DeleteOptions", "propagationPolicy":"Orphan"`),
  )
})

onCluster("a policy sees an object in the version that it names, and never sees an access review", function* () {
  const { namespace } = yield* Transport
  const rule = (group: string, version: string) => ({
    apiGroups: [group],
    apiVersions: [version],
    resources: ["*"],
    operations: ["CREATE"],
    scope: "Namespaced",
  })
  yield* install({
    matchConstraints: { resourceRules: [rule("autoscaling", "v2"), rule("authorization.k8s.io", "v1")] },
    validations: [{ expression: "false", messageExpression: "object.apiVersion + ' ' + request.requestKind.version" }],
  })
  const post = (group: string, plural: string, body: object) =>
    send("POST", `/apis/${group}/v1/namespaces/${namespace}/${plural}?dryRun=All`, body)
  const spec = { maxReplicas: 2, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "a" } }
  expect(yield* refusalOf(post("autoscaling", "horizontalpodautoscalers", { metadata: { name: "a" }, spec }))).toBe(
    "autoscaling/v2 v1",
  )
  const review = { spec: { user: "ann", resourceAttributes: { verb: "get", namespace } } }
  expect((yield* post("authorization.k8s.io", "localsubjectaccessreviews", review)).code).toBe(201)
})

onCluster("an audit annotation that fails refuses a request, even under a binding that only warns", function* () {
  const { create } = yield* configMaps
  const auditAnnotations = [{ key: "mode", valueExpression: "string(object.data.mode)" }]
  yield* install({ auditAnnotations }, { validationActions: ["Warn"] })
  expect(yield* refusalOf(create({}, "?dryRun=All"))).toMatch(/resulted in error: no such key: data$/)
  expect((yield* create({ data: { mode: "fast" } })).code).toBe(201)
})

onCluster("a policy whose paramKind is not served refuses requests, even with no paramRef", function* () {
  const { create } = yield* configMaps
  const { namespace } = yield* Transport
  yield* install({
    matchConstraints: {
      ...on("CREATE"),
      namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
    },
    paramKind: { apiVersion: "example.com/v1", kind: "Missing" },
    validations: [{ expression: "true" }],
  })
  expect(yield* refusalOf(create({}, "?dryRun=All"))).toMatch(/^failed to configure policy: failed to find resource/)
})

onCluster("the authorizer does not count a ServiceAccount as authenticated", function* () {
  const { create } = yield* configMaps
  const expression = "authorizer.serviceAccount('a', 'b').path('/api').check('get').allowed()"
  yield* install({ validations: [{ expression, message: "no discovery" }] })
  expect(yield* refusalOf(create({}, "?dryRun=All"))).toBe("no discovery")
})

onCluster("a policy is refused for an expression that does not compile", function* () {
  const expressions = [
    "true",
    "object.",
    "object.ok",
    "1",
    "params.a == 1",
    "variables.none",
    "request.typo == ''",
    "request.uid == ''",
    "namespaceObject.metadata.name == ''",
    "namespaceObject.metadata.uid == ''",
    "namespaceObject.status.phase == ''",
  ]
  const answer = yield* send("POST", `${root}/validatingadmissionpolicies?dryRun=All`, {
    metadata: { name: "a" },
    spec: {
      matchConstraints: on("CREATE"),
      matchConditions: ["true", "1", "variables.a == 1"].map((expression, index) => ({
        name: `c${index}`,
        expression,
      })),
      variables: [
        { name: "a", expression: "1" },
        { name: "b", expression: "variables.c" },
        { name: "c-", expression: "1" },
      ],
      validations: [
        ...expressions.map((expression) => ({ expression })),
        ...["object.a", "string(authorizer.path('/').check('get').allowed())"].map((messageExpression) => ({
          expression: "true",
          messageExpression,
        })),
        { expression: "true", reason: "Unauthorized" },
      ],
      auditAnnotations: ["'a'", "null", "1", "object.a"].map((valueExpression, index) => ({
        key: `k${index}`,
        valueExpression,
      })),
    },
  })
  expect(causes(answer).toSorted()).toMatchSnapshot()
})
