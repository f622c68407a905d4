import * as Result from "effect/Result"
import * as limits from "../limits.ts"
import { compileNode } from "./compileNode.ts"
import { parse } from "./library.ts"
import type { Type } from "./Type.ts"
import { CelError } from "./values.ts"
import { costExceeded, makeMeter, type Meter, metered } from "./work.ts"

/** How much more work the expressions of one request may do. */
export interface Budget extends Meter {
  remaining: number
}

/** The budget of a new request. */
export const makeBudget = (): Budget => ({ ...makeMeter(), remaining: limits.celRequestCost })

/** A compiled CEL expression. */
export interface Program {
  readonly type: Type
  /** An estimate of the most that it can cost. */
  readonly cost: number
  /** The variables that it names. */
  readonly used: ReadonlySet<string>
  /** Its value, or why it has none. */
  readonly evaluate: (variables: Iterable<readonly [string, unknown]>, budget: Budget) => Result.Result<unknown, string>
}

/** A `RangeError` is too much work, too deep a tree or too long a string. Unlike a `CelError`, `||` does not absorb it. */
const attempt = <A>(meter: Meter, run: () => A): Result.Result<A, string> => {
  try {
    return Result.succeed(metered(meter, run))
  } catch (thrown) {
    if (thrown instanceof CelError || thrown instanceof RangeError) return Result.fail(thrown.message)
    throw thrown
  }
}

/** Compiles an expression that may name these variables, or says why it cannot. */
export const compile = (source: string, variables: ReadonlyMap<string, Type>): Result.Result<Program, string> =>
  attempt(makeMeter(), (): Program => {
    const tree = parse(source)
    const used = new Set<string>()
    const { type, cost, run } = compileNode(tree.root, { ...tree, variables, used, compile: compileNode })
    const evaluate: Program["evaluate"] = (values, budget) => {
      const floor = Math.max(0, budget.remaining - limits.celExpressionCost)
      const spend = (amount: number): void => {
        if ((budget.remaining -= amount) < floor) throw new RangeError(costExceeded)
      }
      return attempt(budget, () => run({ variables: new Map(values), spend }))
    }
    return { type, cost, used, evaluate }
  })
