import * as Context from "effect/Context"
import type { Transport, TransportService } from "../Transport.ts"

/** The key of `Transport`, for the modules that `Transport.make` is itself built from. */
export const transportKey: Context.Service<Transport, TransportService> = Context.Service("@kubeverb/core/Transport")
