/** Who makes a request, as in a TokenReview. */
export interface User {
  readonly username: string
  readonly uid?: string | undefined
  readonly groups?: ReadonlyArray<string> | undefined
  readonly extra?: Readonly<Record<string, ReadonlyArray<string>>> | undefined
}

/** The group whose members may do anything, whatever the roles say. */
export const masters = "system:masters"

/** The user of a request that names none. */
export const administrator: User = { username: "admin", uid: "admin", groups: [masters, "system:authenticated"] }

/** The user of the mock's own controllers. */
export const systemUser: User = { username: "system:apiserver", groups: administrator.groups }

/** The user, in the group that everyone who has authenticated is in. */
export const authenticated = ({ groups = [], ...user }: User): User => {
  const group = user.username === "system:anonymous" ? "system:unauthenticated" : "system:authenticated"
  const isListed = groups.includes(group) || groups.includes("system:unauthenticated")
  return { ...user, groups: isListed ? groups : [...groups, group] }
}

/** The user name and the groups of a ServiceAccount. */
export const serviceAccountUser = (namespace: string, name: string): User => ({
  username: `system:serviceaccount:${namespace}:${name}`,
  groups: ["system:serviceaccounts", `system:serviceaccounts:${namespace}`],
})
