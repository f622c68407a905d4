import type { JSONSchemaProps } from "@kubeverb/kinds/apiextensions/v1"

/** One node of a CRD's schema. */
export type Props = JSONSchemaProps
