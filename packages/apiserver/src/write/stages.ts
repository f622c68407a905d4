import { preventEscalation } from "../auth/escalation.ts"
import type { Item } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import { admit, mutate } from "./admit.ts"
import { authorizeCreate } from "./authorizeCreate.ts"
import { checkName } from "./checkName.ts"
import { checkResourceVersion } from "./checkResourceVersion.ts"
import { checkUid } from "./checkUid.ts"
import { dedupeOwners, dedupeOwnersEarly } from "./dedupeOwners.ts"
import { ignoreTimestampChanges } from "./ignoreTimestampChanges.ts"
import { updateManagedFields } from "./managedFields.ts"
import { persist } from "./persist.ts"
import { prepare } from "./prepare.ts"
import { resetFields } from "./resetFields.ts"
import { setSystemMetadata } from "./setSystemMetadata.ts"
import { validate } from "./validate.ts"
import { type Draft, runStages, type Stage } from "./Write.ts"

/** What every write passes through once it is decoded, in the real server's order. */
const stages: ReadonlyArray<Stage> = [
  checkName,
  checkUid,
  dedupeOwnersEarly,
  updateManagedFields,
  mutate,
  dedupeOwners,
  preventEscalation,
  checkResourceVersion,
  setSystemMetadata,
  resetFields,
  prepare,
  validate,
  ignoreTimestampChanges,
  authorizeCreate,
  admit,
  persist,
]

const afterAdmission: ReadonlyArray<Stage> = stages.filter((stage) => stage !== mutate && stage !== admit)

/** Carries out a write, and returns the object that it responds with. Call it inside `retryIfStale`. */
export const commit = (draft: Draft): Task<Item> => runStages(stages, draft)

/** The same for a write that has been admitted in another form, such as a Scale, or that the server makes itself. */
export const commitAdmitted = (draft: Draft): Task<Item> => runStages(afterAdmission, draft)
