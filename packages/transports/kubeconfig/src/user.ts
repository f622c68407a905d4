import type { Impersonation } from "@kubeverb/core"
import { Http } from "@kubeverb/transport-http"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type { Cluster } from "./Cluster.ts"
import { hasPem, readPem } from "./files.ts"
import type { KubeconfigError } from "./KubeconfigError.ts"
import type { Read, Section } from "./Section.ts"

const rereadMillis = 60_000

const secret = (section: Section, key: string): Read<Redacted.Redacted | undefined> =>
  Effect.map(section.text(key), (text) => (text === undefined ? undefined : Redacted.make(text)))

const readCertificate = Effect.fnUntraced(function* (
  user: Section,
): Effect.fn.Return<Http.Credential["certificate"], KubeconfigError> {
  const cert = yield* readPem(user, "client-certificate")
  if (cert === undefined) return undefined
  const key = yield* readPem(user, "client-key")
  if (key === undefined) return yield* user.error("client-key", "or client-key-data must go with a client certificate")
  return { cert, key: Redacted.make(key) }
})

/** An OIDC id-token is used while it lasts. To renew it, kubectl rewrites the kubeconfig, which a library must not. */
const readAuthProvider = Effect.fnUntraced(function* (
  provider: Section,
): Effect.fn.Return<Http.CredentialSource, KubeconfigError> {
  if ((yield* provider.text("name")) !== "oidc") {
    return yield* provider.error("name", "is not oidc, the only one that kubectl still has: use an exec plugin")
  }
  const config = yield* provider.section("config")
  const token = Redacted.make(yield* config.required("id-token"))
  const expiry = Http.tokenExpiry(token)
  return Effect.suspend(() => {
    if (expiry === undefined || expiry.getTime() > Date.now()) {
      return Effect.succeed({ token, refreshAt: expiry?.getTime() })
    }
    const expiredAt = expiry.toISOString()
    const remedy = "log in again, or use an exec plugin such as kubelogin, which renews it"
    return Effect.fail({ expiredAt, message: config.error("id-token", `expired at ${expiredAt}: ${remedy}`).message })
  })
})

/** What goes in the Authorization header. */
const readAuthorization = Effect.fnUntraced(function* (
  user: Section,
): Effect.fn.Return<Http.Credential | Http.CredentialSource | undefined, KubeconfigError> {
  const token = yield* secret(user, "token")
  const tokenFile = yield* user.path("tokenFile")
  const username = yield* user.text("username")
  const password = yield* secret(user, "password")
  if (username || password) {
    if (token || tokenFile) return yield* user.error("", "has both a token and a username or password: keep one")
    return { basic: { username: username ?? "", password: password ?? Redacted.make("") } }
  }
  if (tokenFile) {
    const source = Http.tokenFile(tokenFile, token)
    yield* Effect.mapError(source, ({ message }) => user.error("tokenFile", `cannot be used: ${message}`))
    return source
  }
  if (token) return { token }
  return user.has("auth-provider") ? yield* readAuthProvider(yield* user.section("auth-provider")) : undefined
})

/** A user's credentials. As in kubectl, an exec plugin runs only for a user who has no other. */
export const readCredentials = Effect.fnUntraced(function* (
  user: Section,
  cluster: Cluster,
  clusterSection: Section,
): Effect.fn.Return<Pick<Http.Options, "credentials" | "credentialPlugin">, KubeconfigError> {
  if (user.has("exec") && user.has("auth-provider")) return yield* user.error("exec", "cannot go with auth-provider")
  const login = yield* readAuthorization(user)
  if (user.has("exec") && login === undefined && !hasPem(user, "client-certificate")) {
    if (!user.origin.allowExec)
      return yield* user.error(
        "exec",
        "names a program, which is not run for a kubeconfig that came as data: if you trust that, pass allowExec: true",
      )
    const { readPlugin } = yield* Effect.promise(() => import("./exec/readPlugin.ts"))
    return yield* readPlugin(yield* user.section("exec"), cluster, clusterSection)
  }

  const certificate = yield* readCertificate(user)
  const isInFile = user.has("client-certificate")
  if (!isInFile && !Effect.isEffect(login)) return { credentials: { ...login, certificate } }
  // A certificate file can be rotated, so it is read again as a token file is.
  const credentials = Effect.gen(function* () {
    const credential: Http.Credential | undefined = Effect.isEffect(login) ? yield* login : login
    if (!isInFile) return { ...credential, certificate }
    const refreshAt = Math.min(credential?.refreshAt ?? Infinity, (yield* Clock.currentTimeMillis) + rereadMillis)
    return { ...credential, certificate: yield* readCertificate(user), refreshAt }
  })
  return { credentials }
})

export const readImpersonation = Effect.fnUntraced(function* (
  user: Section,
): Effect.fn.Return<Impersonation.Identity | undefined, KubeconfigError> {
  const name = yield* user.text("as")
  const uid = yield* user.text("as-uid")
  const groups = yield* user.texts("as-groups")
  const extras = yield* user.section("as-user-extra")
  const extra = yield* Effect.forEach(extras.keys, (key) => Effect.map(extras.texts(key), (all) => [key, all] as const))
  if (name) return { user: name, uid, groups, extra: Object.fromEntries(extra) }
  // Ignoring the others would leave requests with all the rights of the real user.
  if (uid || groups.length > 0 || extra.length > 0) {
    return yield* user.error("as", "must be set for as-uid, as-groups or as-user-extra to apply")
  }
  return undefined
})
