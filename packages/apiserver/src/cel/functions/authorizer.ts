// The `authorizer` of a policy or a match condition: `authorizer.group("apps").resource("deployments").check("get")`.
import { isDnsLabel, isDnsSubdomain } from "@kubeverb/core/internal"
import type { Decision } from "../../auth/authorize.ts"
import { type Access, noAccess } from "../../auth/policyRules.ts"
import { serviceAccountUser, type User } from "../../auth/User.ts"
import { fail, Opaque } from "../values.ts"
import type { Overload } from "./Overload.ts"

/** A question to the authorizer, as far as an expression has built it. */
export interface Question {
  readonly decide: (user: User, access: Access) => Decision
  readonly user: User
  readonly access: Partial<Access>
}

const refine =
  (type: string, field: string) =>
  ({ value }: Opaque<Question>, given: string): Opaque<Question> =>
    new Opaque(type, { ...value, access: { ...value.access, [field]: given } })

const check = ({ value: { decide, user, access } }: Opaque<Question>, verb: string): Opaque<Decision> =>
  new Opaque("Decision", decide(user, { ...noAccess, ...access, verb }))

/** Unlike the user of a token, this one is not in `system:authenticated`. */
const asAccount = ({ value }: Opaque<Question>, namespace: string, name: string): Opaque<Question> =>
  !isDnsLabel(namespace) || !isDnsSubdomain(name)
    ? fail("Invalid service account namespace or name")
    : new Opaque("Authorizer", { ...value, user: serviceAccountUser(namespace, name) })

/** The overloads. */
export const authorizer: ReadonlyArray<Overload> = [
  ["Authorizer.serviceAccount(string, string): Authorizer", asAccount],
  ["Authorizer.path(string): PathCheck", refine("PathCheck", "path")],
  ["Authorizer.group(string): GroupCheck", refine("GroupCheck", "group")],
  ["GroupCheck.resource(string): ResourceCheck", refine("ResourceCheck", "resource")],
  ...["subresource", "namespace", "name", "fieldSelector", "labelSelector"].map((field): Overload => [
    `ResourceCheck.${field}(string): ResourceCheck`,
    refine("ResourceCheck", field),
  ]),
  ["T.check(string): Decision where PathCheck, ResourceCheck", check, () => 350_000],
  ["Decision.allowed(): bool", ({ value }: Opaque<Decision>) => value.allowed],
  ["Decision.reason(): string", ({ value }: Opaque<Decision>) => value.reason ?? ""],
  // RBAC, the mock's one authorizer, always reaches a decision.
  ["Decision.errored(): bool", () => false],
  ["Decision.error(): string", () => ""],
]
