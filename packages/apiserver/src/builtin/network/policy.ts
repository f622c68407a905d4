import type { IPBlock, NetworkPolicy, NetworkPolicyPeer, NetworkPolicyPort } from "@kubeverb/kinds/networking/v1"
import { isEmpty } from "../../json.ts"
import { each, formatted, oneOf, port as validPort, present } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { cidr, inRange } from "../formats.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"

function* validatePort(field: string, { protocol, port, endPort }: NetworkPolicyPort): Errors {
  yield* oneOf(`${field}.protocol`, protocol, ["TCP", "UDP", "SCTP"])
  yield* validPort(`${field}.port`, port)
  if (endPort === undefined) return
  const end = `${field}.endPort`
  if (port === undefined) return yield invalid(end, endPort, "may not be specified when `port` is not specified")
  if (typeof port === "string") return yield invalid(end, endPort, "may not be specified when `port` is non-numeric")
  if (endPort < port) yield invalid(end, port, "must be greater than or equal to `port`")
  yield* validPort(end, endPort)
}

function* validateBlock(field: string, { cidr: range, except }: IPBlock): Errors {
  yield* present(`${field}.cidr`, range, cidr)
  if (cidr(range).length > 0) return
  for (const [item, part] of each(`${field}.except`, except)) {
    const [address = "", bits] = part.split("/")
    if (cidr(part).length > 0) yield* formatted(item, part, cidr)
    else if (!inRange(address, range) || Number(bits) <= Number(range.split("/")[1])) {
      yield invalid(item, part, "must be a strict subset of `cidr`")
    }
  }
}

function* validatePeer(field: string, { podSelector, namespaceSelector, ipBlock }: NetworkPolicyPeer): Errors {
  yield* validateSelector(`${field}.podSelector`, podSelector)
  yield* validateSelector(`${field}.namespaceSelector`, namespaceSelector)
  if (ipBlock) yield* validateBlock(`${field}.ipBlock`, ipBlock)
  const hasSelector = (podSelector ?? namespaceSelector) !== undefined
  if (!ipBlock && !hasSelector) yield required(field, "must specify a peer")
  if (ipBlock && hasSelector) yield forbidden(field, "may not specify both ipBlock and another peer")
}

function* validateRule(
  field: string,
  ports: ReadonlyArray<NetworkPolicyPort> | undefined,
  side: string,
  peers: ReadonlyArray<NetworkPolicyPeer> | undefined,
): Errors {
  for (const [item, port] of each(`${field}.ports`, ports)) yield* validatePort(item, port)
  for (const [item, peer] of each(`${field}.${side}`, peers)) yield* validatePeer(item, peer)
}

/** The rules of a NetworkPolicy. */
export const networkPolicy: Rules<NetworkPolicy> = {
  defaults(object) {
    const spec = (object.spec ??= {})
    const { ingress = [], egress = [] } = spec
    for (const port of [...ingress, ...egress].flatMap(({ ports = [] }) => ports)) port.protocol ??= "TCP"
    if (isEmpty(spec.policyTypes)) spec.policyTypes = isEmpty(egress) ? ["Ingress"] : ["Ingress", "Egress"]
  },
  // So a policy with `ingress: []` gets a new generation each time that it is written.
  keepsAllEmpty: true,
  raisesGeneration: specChanged,
  *validate({ spec: { podSelector, ingress, egress, policyTypes = [] } = {} }) {
    yield* validateSelector("spec.podSelector", podSelector)
    for (const [field, { ports, from }] of each("spec.ingress", ingress))
      yield* validateRule(field, ports, "from", from)
    for (const [field, { ports, to }] of each("spec.egress", egress)) yield* validateRule(field, ports, "to", to)
    if (policyTypes.length > 2) {
      return yield invalid("spec.policyTypes", policyTypes, "may not specify more than two policyTypes")
    }
    for (const [field, type] of each("spec.policyTypes", policyTypes)) yield* oneOf(field, type, ["Ingress", "Egress"])
  },
}
