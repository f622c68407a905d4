import { accessTo, authorize } from "../auth/authorize.ts"
import type { Stage } from "./Write.ts"

/** A PUT or an apply that creates the object also needs the permission to create. */
export const authorizeCreate: Stage = ({ target, verb, live }) => {
  if (!live && (verb === "replace" || verb === "apply")) authorize(target, accessTo(target, "create"))
}
