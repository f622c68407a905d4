import * as Effect from "effect/Effect"
import { readPem } from "./files.ts"
import type { KubeconfigError } from "./KubeconfigError.ts"
import type { Section } from "./Section.ts"

/** A kubeconfig's cluster. */
export interface Cluster {
  readonly server: string
  readonly ca: string | undefined
  readonly tlsServerName: string | undefined
  readonly insecureSkipTlsVerify: boolean
  readonly proxy: string | undefined
  readonly compression: boolean
}

export const readCluster = Effect.fnUntraced(function* (section: Section): Effect.fn.Return<Cluster, KubeconfigError> {
  const server = yield* section.required("server")
  const ca = yield* readPem(section, "certificate-authority")
  const insecureSkipTlsVerify = yield* section.flag("insecure-skip-tls-verify")
  if (insecureSkipTlsVerify && ca !== undefined) {
    return yield* section.error("insecure-skip-tls-verify", "cannot go with a certificate authority: keep one")
  }
  const hasScheme = server.includes("://")
  if (!hasScheme && (insecureSkipTlsVerify || ca !== undefined)) {
    return yield* section.error("server", "has no scheme, which means plain HTTP: start it with https://")
  }
  return {
    server: hasScheme ? server : `http://${server}`,
    ca,
    tlsServerName: yield* section.text("tls-server-name"),
    insecureSkipTlsVerify,
    proxy: yield* section.text("proxy-url"),
    compression: !(yield* section.flag("disable-compression")),
  }
})
