import type { Backend } from "./backend";
import { serverBackend } from "./server/serverBackend";

/** The backend that the whole client uses. This is the only place that names an implementation. */
export const backend: Backend = serverBackend;
