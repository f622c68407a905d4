import type { HTTPIngressPath, Ingress, IngressBackend, IngressClass, IngressRule } from "@kubeverb/kinds/networking/v1"
import { isEmpty } from "../../json.ts"
import { allFormatted, each, formatted, immutable, oneOf, port, present } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import {
  dns1035Label,
  dnsLabel,
  dnsSubdomain,
  type Format,
  ipFamily,
  pathSegment,
  wildcardSubdomain,
} from "../formats.ts"
import { newestDefault } from "../metadata.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateIngressPoints } from "./common.ts"

const classAnnotation = "kubernetes.io/ingress.class"

const hostName: Format = (host) => (host.includes("*") ? wildcardSubdomain : dnsSubdomain)(host)

function* validateReference(field: string, { apiGroup, kind, name }: NonNullable<IngressBackend["resource"]>): Errors {
  yield* formatted(`${field}.apiGroup`, apiGroup, dnsSubdomain)
  yield* present(`${field}.kind`, kind, pathSegment)
  yield* present(`${field}.name`, name, pathSegment)
}

function* validateBackend(field: string, { service, resource }: IngressBackend): Errors {
  if (service && resource) return yield invalid(field, "", "cannot set both resource and service backends")
  if (resource) return yield* validateReference(`${field}.resource`, resource)
  if (!service) return yield invalid(field, "", "resource or service backend is required")
  yield* present(`${field}.service.name`, service.name, dns1035Label)
  const { name, number } = service.port ?? {}
  if (name && number) yield invalid(field, "", "cannot set both port name & port number")
  else if (name || number) yield* port(`${field}.service.port.${name ? "name" : "number"}`, name ?? number)
  else yield required(field, "port name or number is required")
}

const exactPath: Format = (path) => [
  ...["//", "/./", "/../", "%2f", "%2F"].filter((it) => path.includes(it)).map((it) => `must not contain '${it}'`),
  ...["/..", "/."].filter((it) => path.endsWith(it)).map((it) => `cannot end with '${it}'`),
]

function* validatePath(field: string, { path = "", pathType, backend }: HTTPIngressPath): Errors {
  if (pathType === undefined) return yield required(`${field}.pathType`, "pathType must be specified")
  yield* oneOf(`${field}.pathType`, pathType, ["Exact", "ImplementationSpecific", "Prefix"])
  const isStrict = pathType === "Exact" || pathType === "Prefix"
  if ((isStrict || (path && pathType === "ImplementationSpecific")) && !path.startsWith("/")) {
    yield invalid(`${field}.path`, path, "must be an absolute path")
  }
  if (isStrict) yield* formatted(`${field}.path`, path, exactPath)
  yield* validateBackend(`${field}.backend`, backend)
}

function* validateRule(field: string, { host, http }: IngressRule): Errors {
  if (host && ipFamily(host)) yield invalid(`${field}.host`, host, "must be a DNS name, not an IP address")
  yield* formatted(`${field}.host`, host, hostName)
  if (http && isEmpty(http.paths)) yield required(`${field}.http.paths`)
  for (const [item, path] of each(`${field}.http.paths`, http?.paths)) yield* validatePath(item, path)
}

/** The rules of an Ingress. */
export const ingress: Rules<Ingress> = {
  admit({ metadata, spec = {} }, old, { list }) {
    if (old || spec.ingressClassName !== undefined || metadata.annotations?.[classAnnotation] !== undefined) return
    const name = newestDefault(list("ingressclasses.networking.k8s.io"), "ingressclass.kubernetes.io/is-default-class")
    if (name !== undefined) spec.ingressClassName = name
  },
  raisesGeneration: specChanged,
  *validate({ metadata, spec = {} }, old) {
    const { defaultBackend, rules, tls, ingressClassName } = spec
    if (defaultBackend) yield* validateBackend("spec.defaultBackend", defaultBackend)
    else if (isEmpty(rules)) yield invalid("spec", rules, "either `defaultBackend` or `rules` must be specified")
    for (const [field, rule] of each("spec.rules", rules)) yield* validateRule(field, rule)
    for (const [field, { hosts, secretName }] of each("spec.tls", tls)) {
      yield* allFormatted(`${field}.hosts`, hosts, hostName)
      yield* formatted(`${field}.secretName`, secretName, dnsSubdomain)
    }
    yield* formatted("spec.ingressClassName", ingressClassName, dnsSubdomain)
    const annotated = metadata.annotations?.[classAnnotation]
    if (!old && annotated !== undefined && annotated !== (ingressClassName ?? annotated)) {
      yield invalid(
        `annotations.${classAnnotation}`,
        annotated,
        "must match `ingressClassName` when both are specified",
      )
    }
  },
  validateStatus: ({ status }) => validateIngressPoints(status?.loadBalancer?.ingress),
  warnings: ({ metadata, spec }, old) =>
    !old && metadata.annotations?.[classAnnotation] !== undefined && spec?.ingressClassName === undefined
      ? [`annotation "${classAnnotation}" is deprecated, please use 'spec.ingressClassName' instead`]
      : [],
}

const domainPrefixedPath: Format = (value) => {
  const [, domain] = /^([^/]+)\/./s.exec(value) ?? []
  return domain === undefined ? ['must be a domain-prefixed path (such as "acme.io/foo")'] : dnsSubdomain(domain)
}

/** The rules of an IngressClass. */
export const ingressClass: Rules<IngressClass> = {
  defaults({ spec }) {
    if (spec?.parameters) spec.parameters.scope ??= "Cluster"
  },
  raisesGeneration: specChanged,
  *validate({ spec: { controller, parameters } = {} }, old) {
    if (old) yield* immutable("spec.controller", controller, old.spec?.controller)
    yield* present("spec.controller", controller, domainPrefixedPath)
    if (parameters === undefined) return
    const { scope, namespace } = parameters
    const field = "spec.parameters.namespace"
    yield* validateReference("spec.parameters", parameters)
    yield* oneOf("spec.parameters.scope", scope, ["Cluster", "Namespace"])
    if (scope === "Cluster" && namespace !== undefined) yield forbidden(field, "`parameters.scope` is set to 'Cluster'")
    if (scope === "Namespace" && namespace === undefined)
      yield required(field, "`parameters.scope` is set to 'Namespace'")
    if (scope === "Namespace") yield* formatted(field, namespace, dnsLabel)
  },
}
