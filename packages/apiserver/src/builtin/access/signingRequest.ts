import type { CertificateSigningRequest as Request } from "@kubeverb/kinds/certificates/v1"
import { isEmpty } from "../../json.ts"
import { chosen, each, oneOf, present, repeats, uniqueBy } from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { pathSegment } from "../formats.ts"
import type { Rules } from "../Rules.ts"

const usages = [
  "any,cert sign,client auth,code signing,content commitment,crl sign,data encipherment,decipher only",
  "digital signature,email protection,encipher only,ipsec end system,ipsec tunnel,ipsec user,key agreement",
  "key encipherment,microsoft sgc,netscape sgc,ocsp signing,s/mime,server auth,signing,timestamping",
].flatMap((line) => line.split(","))

function* validateSigner(name: string): Errors {
  if (name === "") yield required("spec.signerName")
  else if (name.split("/").length !== 2) {
    yield invalid(
      "spec.signerName",
      name,
      "must be a fully qualified domain and path of the form 'example.com/signer-name'",
    )
  }
}

const typesOf = ({ status }: Request): Set<string> => new Set(status?.conditions?.map(({ type }) => type))

/** The rules of a CertificateSigningRequest. */
export const signingRequest: Rules<Request> = {
  name: pathSegment,
  prepare(object, old, { user: { username, uid, groups, extra } }) {
    if (old) object.spec = structuredClone(old.spec)
    else Object.assign(object.spec, { username, uid, groups, extra })
  },
  prepareStatus({ status }, old, { now }) {
    for (const condition of status?.conditions ?? []) {
      const before = old.status?.conditions?.find((it) => it.type === condition.type && it.status === condition.status)
      condition.lastUpdateTime ??= now
      condition.lastTransitionTime ??= before?.lastTransitionTime ?? now
    }
  },
  *validate({ spec }) {
    const { signerName, expirationSeconds = 600, usages: given } = spec
    const request = spec.request ?? ""
    if (!Buffer.from(request, "base64").includes("-----BEGIN CERTIFICATE REQUEST-----")) {
      yield invalid("spec.request", request, "PEM block type must be CERTIFICATE REQUEST")
    }
    if (isEmpty(given)) yield required("spec.usages")
    const isRepeat = repeats()
    for (const [field, usage] of each("spec.usages", given)) {
      yield* oneOf(field, usage, usages)
      if (isRepeat(usage)) yield duplicate(field, usage)
    }
    yield* validateSigner(signerName)
    if (expirationSeconds < 600) {
      yield invalid(
        "spec.expirationSeconds",
        expirationSeconds,
        "may not specify a duration less than 600 seconds (10 minutes)",
      )
    }
  },
  *validateStatus(object, old) {
    const types = typesOf(object)
    const before = typesOf(old)
    const { conditions, certificate } = object.status ?? {}
    yield* uniqueBy("status.conditions", conditions, "type")
    for (const [field, { type, status }] of each("status.conditions", conditions)) {
      yield* present(`${field}.type`, type)
      yield* chosen(
        `${field}.status`,
        status,
        ["Approved", "Denied", "Failed"].includes(type) ? ["True"] : ["False", "True", "Unknown"],
      )
    }
    if (certificate && !Buffer.from(certificate, "base64").includes("-----BEGIN CERTIFICATE-----")) {
      yield invalid("status.certificate", "<certificate data>", "must contain at least one CERTIFICATE PEM block")
    }
    for (const type of ["Approved", "Denied", "Failed"].filter((it) => before.has(it) && !types.has(it))) {
      yield forbidden("status.conditions", `updates may not remove a condition of type "${type}"`)
    }
    if (types.has("Approved") && types.has("Denied")) {
      const last = [...types].findLast((type) => type === "Approved" || type === "Denied")
      yield invalid("status.conditions", last, "Approved and Denied conditions are mutually exclusive")
    }
  },
  fields: { "spec.signerName": ({ spec }) => spec.signerName },
}
