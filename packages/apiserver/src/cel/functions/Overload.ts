/** The cost of a call, from the sizes of its receiver and arguments. */
export type Cost = (...sizes: Array<number>) => number

/**
 * One overload of a function or an operator: its signature, what it does, and its cost if that is not 1.
 * In a signature, such as `list<T>.min(): T where int, string`, `T` stands for each type after `where`.
 */
export type Overload = readonly [signature: string, run: (...args: Array<never>) => unknown, cost?: Cost]

/** The cost of reading a string once. */
export const traversal = (size = 0): number => Math.ceil(size / 10)

/** Whether a call succeeds. */
export const succeeds =
  <Args extends Array<unknown>>(call: (...args: Args) => unknown) =>
  (...args: Args): boolean => {
    try {
      call(...args)
      return true
    } catch {
      return false
    }
  }

/** The three comparisons that Kubernetes gives an ordered type. */
export const comparisons = <A>(type: string, order: (left: A, right: A) => number): Array<Overload> => [
  [`${type}.compareTo(${type}): int`, (a: A, b: A) => BigInt(order(a, b))],
  [`${type}.isLessThan(${type}): bool`, (a: A, b: A) => order(a, b) < 0],
  [`${type}.isGreaterThan(${type}): bool`, (a: A, b: A) => order(a, b) > 0],
]
