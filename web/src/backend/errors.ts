import type { Refusal } from "./wire";

/** A refused call. `status` is an HTTP status code, or 0 if the backend could not be reached. */
export class BackendError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Makes a `catch` handler that returns null for those statuses, and throws any other error again. */
export function nullIf(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof BackendError && statuses.includes(error.status)) return null;
    throw error;
  };
}

/** Whether the backend is only busy or stopping, so that joining later may work. */
export const isTemporary = ({ status }: Refusal) => status === 429 || status === 503;
