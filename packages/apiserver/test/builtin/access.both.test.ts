import { recorded, subjectOf } from "./recorded.ts"

const rbac = "rbac.authorization.k8s.io/v1"
const badRules = {
  rules: [
    {},
    { verbs: ["get"], nonResourceURLs: ["/a"] },
    { verbs: ["get"], nonResourceURLs: ["/a"], resources: ["a"] },
  ],
}

recorded("Role", subjectOf(rbac, "Role", "*/roles"), {
  "capitals and colons": { "metadata.name": "system:MyRole" },
  "a percent sign": { "metadata.name": "a%b" },
  "bad rules": badRules,
})

recorded("ClusterRole", subjectOf(rbac, "ClusterRole", "clusterroles"), {
  "bad rules": badRules,
  "an aggregation of nothing": { aggregationRule: {} },
})

for (const [kind, collection] of [
  ["RoleBinding", "*/rolebindings"],
  ["ClusterRoleBinding", "clusterrolebindings"],
] as const) {
  recorded(kind, subjectOf(rbac, kind, collection, { roleRef: { kind: "ClusterRole", name: "a" } }), {
    "each kind of subject": {
      subjects: [
        { kind: "User", name: "A" },
        { kind: "Group", name: "b:c" },
        { kind: "ServiceAccount", name: "a" },
      ],
    },
    "bad subjects": {
      subjects: [
        { kind: "user" },
        { kind: "User", name: "a", apiGroup: "v1" },
        { kind: "ServiceAccount", name: "A", namespace: "a", apiGroup: "v1" },
      ],
    },
    "a Role": { "roleRef.kind": "Role" },
    "a bad reference": { roleRef: { apiGroup: rbac, kind: "role" } },
    "a new role": [{}, { "roleRef.name": "b" }],
  })
}

recorded("ServiceAccount", subjectOf("v1", "ServiceAccount", "*/serviceaccounts"), {
  "a secret elsewhere": { secrets: [{ name: "a", namespace: "b" }] },
  "an old annotation": { "metadata.annotations": { "kubernetes.io/enforce-mountable-secrets": "true" } },
})

const request = btoa(`-----BEGIN CERTIFICATE REQUEST-----
MIGLMD8CAQAwDDEKMAgGA1UEAwwBYTAqMAUGAytlcAMhAPpmEFB10mf3yp/iagjX
sXUp8cAsZMtvy+KrmPNsAGpzoAAwBQYDK2VwA0EAuNXmGioa029FIkR6hZfprCZK
0zlmTCr9wf5/2yi9oa5Hs4i3OZtZxDcd3P9A68x5A3dC6OYCFFFlKjiZP25aCg==
-----END CERTIFICATE REQUEST-----
`)
const signing = { spec: { request, signerName: "example.com/a", usages: ["client auth"] } }

recorded(
  "CertificateSigningRequest",
  subjectOf("certificates.k8s.io/v1", "CertificateSigningRequest", "certificatesigningrequests", signing),
  {
    "no usages or signer": { "spec.usages": null, "spec.signerName": null },
    "bad values": { "spec.usages": ["x", "any", "any"], "spec.signerName": "a", "spec.expirationSeconds": 1 },
    "a new spec": [{}, { "spec.usages": ["any"] }],
    "a failure": [{}, { "status.conditions": [{ type: "Failed", status: "True" }] }],
    "a failure taken back": [
      {},
      { "status.conditions": [{ type: "Failed", status: "True" }] },
      { "status.conditions": [] },
    ],
  },
)
