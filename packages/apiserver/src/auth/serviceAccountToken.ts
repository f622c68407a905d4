import { createHmac } from "node:crypto"
import { randomUid } from "../random.ts"
import type { RequestContext } from "../request/Call.ts"
import { serviceAccountUser, type User } from "./User.ts"

/** The issuer of the mock's tokens, which is also the audience that the mock itself accepts. */
export const issuer = "https://kubernetes.default.svc"

/** An object that a token names. */
export interface Reference {
  readonly name: string
  readonly uid?: string | undefined
}

/** The account that a token is for, and the objects that it is bound to. */
export interface Subject {
  readonly namespace: string
  readonly serviceaccount: Reference
  readonly pod?: Reference
  readonly secret?: Reference
  readonly node?: Reference
}

interface Claims {
  readonly aud: ReadonlyArray<string>
  readonly exp: number
  readonly jti: string
  readonly "kubernetes.io": Subject
}

type Context = Omit<RequestContext, "user">

/** How long a token outlives its expiry, and the deletionTimestamp of an object that it names. */
const leewayMillis = 60_000

const encode = (value: object): string => Buffer.from(JSON.stringify(value)).toString("base64url")

const sign = ({ server }: Context, content: string): string =>
  `${content}.${createHmac("sha256", server.signingKey).update(content).digest("base64url")}`

/** A JWT for a ServiceAccount. */
export const issueToken = (context: Context, subject: Subject, aud: ReadonlyArray<string>, seconds: number): string => {
  const iat = Date.parse(context.now) / 1000
  const claims: Claims = { aud, exp: iat + seconds, jti: randomUid(context.server.random), "kubernetes.io": subject }
  const sub = serviceAccountUser(subject.namespace, subject.serviceaccount.name).username
  return sign(context, `${encode({ alg: "HS256" })}.${encode({ ...claims, iat, iss: issuer, nbf: iat, sub })}`)
}

const isAlive = ({ store, now }: Context, storage: string, namespace: string, reference?: Reference): boolean => {
  if (reference === undefined) return true
  const { uid, deletionTimestamp = now } = store.get(storage, namespace, reference.name)?.object.metadata ?? {}
  return uid === reference.uid && Date.parse(deletionTimestamp) + leewayMillis >= Date.parse(now)
}

const userOf = ({ jti, "kubernetes.io": { namespace, serviceaccount, pod, node } }: Claims): User => {
  const extra = Object.entries({
    "credential-id": `JTI=${jti}`,
    "node-name": node?.name,
    "node-uid": node?.uid,
    "pod-name": pod?.name,
    "pod-uid": pod?.uid,
  }).flatMap(([key, value]) => (value ? [[`authentication.kubernetes.io/${key}`, [value]] as const] : []))
  const { username, groups } = serviceAccountUser(namespace, serviceaccount.name)
  return { username, uid: serviceaccount.uid, groups, extra: Object.fromEntries(extra) }
}

/** The user and the audiences of a token that this mock issued, or why it is not valid. */
export const verifyToken = (
  context: Context,
  token: string,
): { readonly user: User; readonly audiences: ReadonlyArray<string> } | string => {
  const [header, payload = ""] = token.split(".", 2)
  if (sign(context, `${header}.${payload}`) !== token) return "invalid bearer token"
  const claims = JSON.parse(Buffer.from(payload, "base64url").toString()) as Claims
  if (claims.exp * 1000 + leewayMillis < Date.parse(context.now)) {
    return "[invalid bearer token, service account token has expired]"
  }
  const { namespace, serviceaccount, pod, secret, node } = claims["kubernetes.io"]
  const isValid =
    isAlive(context, "serviceaccounts", namespace, serviceaccount) &&
    isAlive(context, "secrets", namespace, secret) &&
    (pod ? isAlive(context, "pods", namespace, pod) : isAlive(context, "nodes", "", node))
  return isValid
    ? { user: userOf(claims), audiences: claims.aud }
    : "[invalid bearer token, service account token has been invalidated]"
}
