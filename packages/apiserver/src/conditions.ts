/** What the conditions of all kinds have in common. */
export interface Condition {
  readonly type: string
  readonly status: string
  readonly reason?: string | undefined
  readonly message?: string | undefined
  readonly lastTransitionTime?: string | null | undefined
}

/** The condition of one type, if there is one. */
export const conditionOf = <C extends Condition>(
  conditions: ReadonlyArray<C> | undefined,
  type: string,
): C | undefined => conditions?.find((each) => each.type === type)

/** Whether the condition of one type is there and true. */
export const isTrue = (conditions: ReadonlyArray<Condition> | undefined, type: string): boolean =>
  conditionOf(conditions, type)?.status === "True"

/** A boolean as a condition's status. */
export const statusOf = (holds: boolean): "True" | "False" => (holds ? "True" : "False")

/** The conditions with one added or replaced. Its `lastTransitionTime` changes only if its status does. */
export const withCondition = <C extends Condition>(
  conditions: ReadonlyArray<C> | undefined,
  condition: NoInfer<C>,
  now: string,
): Array<C> => {
  const old = conditionOf(conditions, condition.type)
  const next = { ...condition, lastTransitionTime: (old?.status === condition.status && old.lastTransitionTime) || now }
  const all = conditions ?? []
  return old ? all.map((each) => (each === old ? next : each)) : [...all, next]
}
