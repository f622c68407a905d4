import type { CertificateSigningRequest as Request } from "@kubeverb/kinds/certificates/v1"
import { accessTo, decide } from "../auth/authorize.ts"
import { same } from "../json.ts"
import { denied, type Plugin } from "./Plugin.ts"

const changesStatus = ({ status }: Request, old: Request): boolean =>
  status?.certificate !== old.status?.certificate || !same(status?.conditions, old.status?.conditions)

/** CertificateApproval and CertificateSigning: to approve or sign a request, a user needs that verb on its signer. */
export const certificateSigners: Plugin = (attributes) => {
  const { target } = attributes
  if (target.resource.storage !== "certificatesigningrequests.certificates.k8s.io" || !target.subresource) return
  const request = attributes.object as unknown as Request
  const old = attributes.old as unknown as Request
  const verb = target.subresource === "approval" ? "approve" : "sign"
  if (verb === "sign" && !changesStatus(request, old)) return
  const { signerName } = old.spec
  const access = { ...accessTo(target, verb), resource: "signers", subresource: "" }
  if ([signerName, signerName.replace(/\/.*/, "/*")].some((name) => decide(target, { ...access, name }).allowed)) return
  throw denied(attributes, `user not permitted to ${verb} requests with signerName ${JSON.stringify(signerName)}`)
}
