import { recorded, subjectOf } from "./recorded.ts"

const nodePort = { "spec.type": "NodePort" }
const balancer = { "spec.type": "LoadBalancer" }
const local = { ...balancer, "spec.externalTrafficPolicy": "Local" }
const alias = { "spec.type": "ExternalName", "spec.externalName": "example.com" }
const headless = { "spec.clusterIP": "None" }
const points = "status.loadBalancer.ingress"

recorded(
  "Service",
  subjectOf("v1", "Service", "*/services", { spec: { selector: { app: "a" }, ports: [{ port: 80 }] } }),
  {
    "node ports": nodePort,
    "a load balancer": balancer,
    "a load balancer for local traffic": local,
    "a load balancer without node ports": { ...balancer, "spec.allocateLoadBalancerNodePorts": false },
    "an external name": alias,
    headless: { ...headless, "spec.ports": null },
    "headless without a selector": { ...headless, "spec.selector": null },
    "headless with what it ignores": {
      ...headless,
      "spec.sessionAffinity": "ClientIP",
      "spec.externalIPs": ["192.0.2.1"],
      "spec.loadBalancerIP": "192.0.2.2",
      "spec.externalName": "a",
    },
    "headless with node ports": { ...headless, ...nodePort },
    "a headless load balancer": { ...headless, ...balancer },
    "a name that starts with a digit": { "metadata.name": "1st" },
    "no spec": { spec: null },
    "bad ports": {
      "spec.ports": [
        { port: 0, protocol: "tcp" },
        { name: "A", port: 70000, targetPort: "80", appProtocol: "a b" },
      ],
    },
    "repeated ports": {
      "spec.ports": [
        { name: "a", port: 80 },
        { name: "a", port: 80 },
      ],
    },
    "an unknown type": { "spec.type": "Public" },
    "bad choices": {
      ...nodePort,
      "spec.sessionAffinity": "x",
      "spec.externalTrafficPolicy": "x",
      "spec.internalTrafficPolicy": "x",
      "spec.trafficDistribution": "x",
      "spec.selector.app": "a b",
    },
    "a long affinity": {
      "spec.sessionAffinity": "ClientIP",
      "spec.sessionAffinityConfig.clientIP.timeoutSeconds": 90000,
    },
    "what only a load balancer has": {
      "spec.ports.0.nodePort": 30001,
      "spec.loadBalancerSourceRanges": ["x"],
      "spec.loadBalancerClass": "a",
      "spec.allocateLoadBalancerNodePorts": true,
      "spec.externalTrafficPolicy": "Local",
      "spec.healthCheckNodePort": 30002,
    },
    "bad external addresses": { "spec.externalIPs": ["x", "0.0.0.0", "127.0.0.1", "169.254.1.1", "224.0.0.1"] },
    "an external name with an address": {
      ...alias,
      "spec.externalName": "A_b",
      "spec.clusterIP": "10.0.0.9",
      "spec.ipFamilies": ["IPv4"],
    },
    "no external name": { "spec.type": "ExternalName" },
    "a malformed address": { "spec.clusterIP": "none" },
    "addresses that disagree": { "spec.clusterIP": "10.0.0.8", "spec.clusterIPs": ["10.0.0.9"] },
    "addresses without the first": { "spec.clusterIPs": ["10.0.0.9"] },
    "an address out of range": [{ "spec.clusterIP": "10.96.0.10" }],
    "the address of the API server": [{ "spec.clusterIP": "10.0.0.1" }],
    "an IPv6 address": { "spec.clusterIP": "fd00::1" },
    "the IPv6 family": { "spec.ipFamilies": ["IPv6"] },
    "two families, preferred": { "spec.ipFamilyPolicy": "PreferDualStack" },
    "two families, required": { "spec.ipFamilyPolicy": "RequireDualStack" },
    "two families in one stack": { "spec.ipFamilies": ["IPv4", "IPv6"] },
    "a node port out of range": [{ ...nodePort, "spec.ports.0.nodePort": 80 }],
    "one node port twice": [
      {
        ...nodePort,
        "spec.ports": [
          { name: "a", port: 1, nodePort: 30011 },
          { name: "b", port: 2, nodePort: 30011 },
        ],
      },
    ],
    "an old annotation": { "metadata.annotations": { "service.kubernetes.io/topology-aware-hints": "auto" } },
    "a new address": [{}, { "spec.clusterIP": "10.0.0.77" }],
    "made headless": [{}, headless],
    "no longer headless": [headless, { "spec.clusterIP": null, "spec.clusterIPs": null }],
    "replaced without what was allocated": [
      local,
      { spec: { type: "LoadBalancer", externalTrafficPolicy: "Local", ports: [{ port: 80 }] } },
    ],
    "given node ports": [{}, nodePort],
    "a load balancer no more": [
      { ...local, "spec.loadBalancerClass": "a" },
      { [points]: [{ ip: "192.0.2.1" }] },
      { "spec.type": "ClusterIP" },
    ],
    "made an external name": [nodePort, alias],
    "an external name no more": [alias, { "spec.type": "ClusterIP", "spec.externalName": null }],
    "a new class and health check port": [local, { "spec.loadBalancerClass": "b", "spec.healthCheckNodePort": 30012 }],
    "a load balancer's status": [balancer, { [points]: [{ ip: "192.0.2.1" }, { hostname: "a.example.com" }] }],
    "a bad status": [balancer, { [points]: [{ ip: "x" }, { hostname: "192.0.2.1" }] }],
    "a status with no load balancer": [{}, { [points]: [{ hostname: "a" }] }],
  },
)

const subsets = [{ addresses: [{ ip: "192.0.2.1" }], ports: [{ port: 80 }] }]

recorded("Endpoints", subjectOf("v1", "Endpoints", "*/endpoints", { subsets }), {
  "no addresses": { "subsets.0.addresses": null },
  "bad addresses": {
    "subsets.0.addresses": [
      { ip: "x", hostname: "a.b" },
      { ip: "127.0.0.1", nodeName: "A" },
    ],
  },
  "bad ports": { "subsets.0.ports": [{ port: 0 }, { name: "A", port: 1, protocol: "x" }] },
})

const slice = { addressType: "IPv4", endpoints: [{ addresses: ["192.0.2.1"] }], ports: [{ port: 80 }] }

recorded("EndpointSlice", subjectOf("discovery.k8s.io/v1", "EndpointSlice", "*/endpointslices", slice), {
  "no type": { addressType: null },
  names: { addressType: "FQDN", "endpoints.0.addresses": ["a.example.com"] },
  "bad addresses": { endpoints: [{}, { addresses: ["x", "fd00::1", "127.0.0.1"], hostname: "A" }] },
  "bad ports": { ports: [{ port: 1 }, { port: 2 }, { name: "A", protocol: "x" }] },
  "a new type": [{}, { addressType: "IPv6", endpoints: [] }],
  "a new label": [{}, { "metadata.labels.a": "b" }],
  "a new annotation": [{}, { "metadata.annotations.a": "b" }],
})

const backend = { service: { name: "a", port: { number: 80 } } }
const paths = "spec.rules.0.http.paths"
const routes = { spec: { rules: [{ http: { paths: [{ path: "/", pathType: "Prefix", backend }] } }] } }
const oldClass = { "metadata.annotations": { "kubernetes.io/ingress.class": "a" } }
const withBackends = (...backends) => backends.map((backend) => ({ pathType: "ImplementationSpecific", backend }))

recorded("Ingress", subjectOf("networking.k8s.io/v1", "Ingress", "*/ingresses", routes), {
  "no rules": { spec: null },
  "no paths": { [paths]: [] },
  "bad paths": {
    [paths]: [
      { path: "/" },
      { path: "a", pathType: "Exact" },
      { path: "/a//b/..", pathType: "Prefix" },
      { path: "a", pathType: "ImplementationSpecific" },
      { pathType: "Regex" },
    ].map((it) => ({ ...it, backend })),
  },
  "bad backends": {
    [paths]: withBackends(
      {},
      { service: {} },
      { service: { name: "A", port: { name: "a", number: 1 } } },
      { service: { name: "a", port: { number: 70000 } } },
      { service: { name: "a", port: { name: "80" } } },
      { resource: {} },
      { ...backend, resource: {} },
    ),
  },
  "bad hosts": { "spec.rules": [{ host: "192.0.2.1" }, { host: "a:80" }, { host: "a.*.com" }, { host: "*.a.com" }] },
  "bad TLS": { "spec.tls": [{ hosts: ["A", "*"], secretName: "A" }], "spec.ingressClassName": "A" },
  "a class by annotation": oldClass,
  "two classes": { ...oldClass, "spec.ingressClassName": "b" },
  "a new host": [{}, { "spec.rules.0.host": "a.example.com" }],
  "a bad status": [{}, { [points]: [{ ip: "x" }] }],
})

recorded(
  "IngressClass",
  subjectOf("networking.k8s.io/v1", "IngressClass", "ingressclasses", { spec: { controller: "example.com/a" } }),
  {
    "no controller": { spec: null },
    "a controller with no domain": { "spec.controller": "nginx" },
    parameters: { "spec.parameters": { kind: "A", name: "a" } },
    "parameters with no namespace": { "spec.parameters": { scope: "Namespace" } },
    "parameters with a needless namespace": { "spec.parameters": { kind: "A", name: "a", namespace: "a" } },
    "a new controller": [{}, { "spec.controller": "example.com/b" }],
  },
)

recorded("NetworkPolicy", subjectOf("networking.k8s.io/v1", "NetworkPolicy", "*/networkpolicies"), {
  egress: { "spec.egress": [{ ports: [{ port: 53 }] }] },
  "bad ports": {
    "spec.ingress": [
      {
        ports: [
          { protocol: "x", port: 0 },
          { endPort: 2 },
          { port: "a", endPort: 2 },
          { port: 3, endPort: 2 },
          { port: "80" },
        ],
      },
    ],
  },
  "bad peers": {
    "spec.egress": [
      {
        to: [
          {},
          { podSelector: {}, ipBlock: { cidr: "192.0.2.0/24" } },
          { namespaceSelector: { matchLabels: { a: "b c" } } },
        ],
      },
    ],
  },
  "bad blocks": {
    "spec.ingress": [
      {
        from: [
          {},
          { cidr: "192.0.2.1" },
          { cidr: "192.0.2.0/24", except: ["192.0.2.0/24", "10.0.0.0/30", "192.0.2.0/30", "x"] },
        ].map((ipBlock) => ({ ipBlock })),
      },
    ],
  },
  "a bad type": { "spec.policyTypes": ["ingress"] },
  "three types": { "spec.policyTypes": ["Ingress", "Egress", "Ingress"] },
  "a new rule": [{}, { "spec.ingress": [{}] }],
})
