import * as fc from "fast-check"
import {
  conditions,
  count,
  flag,
  keyedBy,
  labels,
  listOf,
  mapOf,
  of,
  seldom,
  setOf,
  some,
  type Subject,
  word,
} from "./Subject.ts"

const keys = ["a", "b", "c.txt"]
const base64 = seldom(of("eA==", "eQ==", ""), of("not base64"))
const immutable = seldom(of(false), of(true))
const rbac = "rbac.authorization.k8s.io"

const servicePort = of(80, 81, 82).chain((port) =>
  some(
    { protocol: of("TCP", "UDP"), targetPort: of<number | string>(8080, "http") },
    { port: of(port), name: seldom(of(`p${port}`), of("", "p80")) },
  ),
)
const backend = some({}, { service: some({}, { name: of("x", "y"), port: of({ number: 80 }, { name: "http" }) }) })
const peers = listOf(
  fc.oneof(some({}, { podSelector: some({ matchLabels: labels }) }), of({ ipBlock: { cidr: "192.0.2.0/24" } })),
)
const policyPorts = listOf(some({ protocol: of("TCP", "UDP"), port: of<number | string>(80, "http") }))

export const others: Array<Subject> = [
  {
    kind: "ConfigMap",
    plural: "configmaps",
    apiVersions: ["v1"],
    base: {},
    part: some({
      data: seldom(mapOf(keys, word), of({ "a/b": "x" })),
      binaryData: mapOf(["c.txt", "d"], base64),
      immutable,
    }),
  },
  {
    kind: "Secret",
    plural: "secrets",
    apiVersions: ["v1"],
    base: {},
    part: some({
      data: mapOf(keys, base64),
      stringData: mapOf(keys, word),
      immutable,
      type: seldom(of("Opaque"), of("example.com/x", "kubernetes.io/tls")),
    }),
  },
  {
    kind: "ServiceAccount",
    plural: "serviceaccounts",
    apiVersions: ["v1"],
    base: {},
    part: some({
      secrets: keyedBy(["name"], some({ namespace: word }, { name: of("x", "y", "z") })),
      imagePullSecrets: listOf(some({ name: word })),
      automountServiceAccountToken: flag,
    }),
  },
  {
    kind: "Service",
    plural: "services",
    apiVersions: ["v1"],
    base: { spec: { ports: [{ name: "p80", port: 80 }] } },
    part: some(
      {},
      {
        spec: some({
          ports: keyedBy(["port", "protocol"], servicePort, 1),
          selector: labels,
          type: seldom(of("ClusterIP", "NodePort", "LoadBalancer"), of("ExternalName")),
          clusterIP: seldom(of(""), of("None")),
          sessionAffinity: of("None", "ClientIP"),
          publishNotReadyAddresses: flag,
        }),
      },
    ),
    status: some({
      conditions,
      loadBalancer: some({ ingress: listOf(of({ ip: "192.0.2.1" }, { hostname: "example.com" })) }),
    }),
  },
  {
    kind: "PersistentVolumeClaim",
    plural: "persistentvolumeclaims",
    apiVersions: ["v1"],
    base: { spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } } },
    part: some({
      spec: some({
        accessModes: setOf("ReadWriteOnce", "ReadOnlyMany"),
        volumeName: word,
        resources: of({ requests: { storage: "1024Mi" } }),
      }),
    }),
    status: some({ phase: of("Pending", "Bound"), capacity: mapOf(["storage"], of("1Gi", "2048Mi")) }),
  },
  {
    kind: "Ingress",
    plural: "ingresses",
    apiVersions: ["networking.k8s.io/v1"],
    base: { spec: { rules: [{ host: "example.com" }] } },
    part: some({
      spec: some({
        ingressClassName: of("x", "y"),
        defaultBackend: backend,
        rules: listOf(
          some({
            host: of("a.example.com", "b.example.com"),
            http: some(
              {},
              { paths: listOf(some({}, { path: seldom(of("/"), of("x")), pathType: of("Prefix", "Exact"), backend })) },
            ),
          }),
        ),
        tls: listOf(some({ hosts: setOf("a.example.com"), secretName: word })),
      }),
    }),
    status: some({ loadBalancer: some({ ingress: listOf(of({ ip: "192.0.2.1" })) }) }),
  },
  {
    kind: "NetworkPolicy",
    plural: "networkpolicies",
    apiVersions: ["networking.k8s.io/v1"],
    base: {},
    part: some({
      spec: some({
        podSelector: some({ matchLabels: labels }),
        policyTypes: setOf("Ingress", "Egress"),
        ingress: listOf(some({ from: peers, ports: policyPorts })),
        egress: listOf(some({ to: peers, ports: policyPorts })),
      }),
    }),
  },
  {
    kind: "ClusterRole",
    plural: "clusterroles",
    apiVersions: [`${rbac}/v1`],
    clusterScoped: true,
    base: {},
    part: some({
      rules: listOf(
        some(
          { resourceNames: setOf("x", "y") },
          {
            apiGroups: of([""], ["apps"]),
            resources: of(["pods"]),
            verbs: seldom(of(["get"], ["get", "list"]), of([])),
          },
        ),
      ),
    }),
  },
  {
    kind: "RoleBinding",
    plural: "rolebindings",
    apiVersions: [`${rbac}/v1`],
    base: { roleRef: { kind: "Role", name: "x" } },
    part: some({
      roleRef: some({ apiGroup: of(rbac) }, { kind: of("Role"), name: seldom(of("x"), of("y")) }),
      subjects: listOf(some({}, { kind: of("User", "Group", "ServiceAccount"), name: of("x", "y") })),
    }),
  },
  {
    kind: "Lease",
    plural: "leases",
    apiVersions: ["coordination.k8s.io/v1"],
    base: {},
    part: some({
      spec: some({
        holderIdentity: word,
        leaseDurationSeconds: seldom(of(1, 2), of(0)),
        leaseTransitions: count,
        renewTime: seldom(
          of("2020-01-01T00:00:00.000000Z", "2020-01-01T01:00:00.123456+01:00"),
          of("2020-01-01T00:00:00.000Z"),
        ),
      }),
    }),
  },
]
