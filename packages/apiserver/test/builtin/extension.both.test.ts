import { recorded, subjectOf } from "./recorded.ts"

const admission = "admissionregistration.k8s.io/v1"
// No such resource exists, so the server never calls these.
const rule = {
  operations: ["CREATE"],
  apiGroups: ["unserved.example.com"],
  apiVersions: ["v1"],
  resources: ["nothings"],
}
const webhook = {
  name: "a.example.com",
  sideEffects: "None",
  admissionReviewVersions: ["v1"],
  rules: [rule],
  clientConfig: { service: { name: "a", namespace: "a" } },
}
const withClients = (...clients) => ({
  webhooks: clients.map((clientConfig, index) => ({ ...webhook, name: `${index}.example.com`, clientConfig })),
})

for (const kind of ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"]) {
  recorded(kind, subjectOf(admission, kind, `${kind.toLowerCase()}s`, { webhooks: [webhook] }), {
    "an empty webhook": { webhooks: [{}] },
    "one name twice": { webhooks: [webhook, webhook] },
    "bad values": {
      "webhooks.0": {
        ...webhook,
        name: "a.b",
        sideEffects: "Some",
        failurePolicy: "x",
        matchPolicy: "x",
        timeoutSeconds: 31,
        admissionReviewVersions: ["v2"],
      },
    },
    "bad rules": {
      "webhooks.0.rules": [
        {},
        { operations: ["*", "PATCH"], apiGroups: ["*", "a"], apiVersions: ["*", ""], resources: [""], scope: "x" },
      ],
    },
    "bad URLs": withClients({ url: "http://127.0.0.1" }, { url: "a" }, { url: "https://u@127.0.0.1/?a#b" }),
    "bad services": withClients({ service: {} }, { service: { name: "a", namespace: "a", port: 0, path: "/a//B" } }),
    "a new timeout": [{}, { "webhooks.0.timeoutSeconds": 5 }],
  })
}

const policy = { spec: { matchConstraints: { resourceRules: [rule] }, validations: [{ expression: "true" }] } }

recorded(
  "ValidatingAdmissionPolicy",
  subjectOf(admission, "ValidatingAdmissionPolicy", "validatingadmissionpolicies", policy),
  {
    "no spec": { spec: null },
    "empty parts": { spec: { matchConstraints: {}, paramKind: {}, validations: [{}], failurePolicy: "x" } },
    "a new policy on failure": [{}, { "spec.failurePolicy": "Ignore" }],
  },
)

const binding = { spec: { policyName: "a", validationActions: ["Audit"], matchResources: { resourceRules: [rule] } } }

recorded(
  "ValidatingAdmissionPolicyBinding",
  subjectOf(admission, "ValidatingAdmissionPolicyBinding", "validatingadmissionpolicybindings", binding),
  {
    "no spec": { spec: null },
    "bad actions": { "spec.validationActions": ["Deny", "Warn", "x"] },
    parameters: { "spec.paramRef": { name: "a" } },
  },
)

const api = { spec: { group: "a.example.com", version: "v1", groupPriorityMinimum: 1, versionPriority: 1 } }
const named = { "metadata.name": "v1.a.example.com" }

recorded("APIService", subjectOf("apiregistration.k8s.io/v1", "APIService", "apiservices", api), {
  local: named,
  remote: { ...named, "spec.service": { name: "a", namespace: "a" } },
  "no spec": { spec: null },
  "a bad service": {
    ...named,
    "spec.service": { port: 0 },
    "spec.insecureSkipTLSVerify": true,
    "spec.caBundle": "YQ==",
  },
})
