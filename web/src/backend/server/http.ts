import { BackendError } from "../errors";

interface RequestOptions extends RequestInit {
  /** The player's seat that makes the request. With none, the server takes it for a spectator's. */
  seat?: number | "any";
  /** A value to send as the body. */
  json?: unknown;
}

/** Puts the hall's base path before a path. The page is always at that base, since routes are after the #. */
export const served = (path: string) => location.pathname.replace(/\/[^/]*$/, "") + path;

export const tablePath = (table: string) => `/api/tables/${encodeURIComponent(table)}`;

/** Sends a request, and rejects with a `BackendError` unless it succeeds. */
export async function request(path: string, { seat, json, ...init }: RequestOptions = {}): Promise<Response> {
  const headers = new Headers();
  if (seat !== undefined) headers.set("Tilehall-Seat", String(seat));
  if (json !== undefined) headers.set("Content-Type", "application/json");
  const response = await fetch(served(path), { body: JSON.stringify(json), ...init, headers }).catch(() => {
    throw new BackendError("the server cannot be reached; is Tilehall still running?", 0);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new BackendError(body.detail ?? `the server answered ${response.status}`, response.status);
}

/** Sends a request, and parses the reply as JSON if it has a body. */
export async function requestJson<T>(path: string, options?: RequestOptions): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const post = <T>(path: string, json: unknown) => requestJson<T>(path, { method: "POST", json });

/**
 * Why the server or a proxy refuses this page's requests, or null if it accepts them. A page cannot read why a
 * script or a socket was refused. A POST carries an Origin header as they do, so it gets the same refusal.
 */
export function findRefusal(): Promise<BackendError | null> {
  return post("/api/summaries", { tables: [] }).then(
    () => null,
    (error) =>
      error instanceof BackendError ? error : new BackendError("the answer is not Tilehall’s", 502),
  );
}
