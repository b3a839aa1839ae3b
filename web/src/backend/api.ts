import type { HallInfo } from "./wire";

export class ServerError extends Error {
  /** The status is 0 when the server could not be reached. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch(() => {
    throw new ServerError("the server cannot be reached; is Tilehall still running?", 0);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  throw new ServerError(body.detail ?? `the server answered ${response.status}`, response.status);
}

/** For `catch`: takes those refusals as an answer of null. */
export function nullIf(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (error instanceof ServerError && statuses.includes(error.status)) return null;
    throw error;
  };
}

export async function get<T>(path: string): Promise<T> {
  return (await request(path)).json();
}

export async function post<T>(path: string, body: unknown): Promise<T> {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

/**
 * Why the server or a proxy refuses this page's requests, or null if it takes them. A refused script or socket
 * has no reason that a page can read. This asks with a POST because, like them, it carries an Origin header.
 */
export function findRefusal(): Promise<ServerError | null> {
  return post("/api/summaries", { tables: [] }).then(
    () => null,
    (error) => (error instanceof ServerError ? error : new ServerError("the answer is not Tilehall’s", 502)),
  );
}

let info: HallInfo | undefined;

export async function hallInfo(): Promise<HallInfo> {
  info ??= await get<HallInfo>("/api/hall");
  return info;
}

const lent = new Map<string, string>();

/** A record brings its own pictures, which this server may not have. */
export function lendPicture(id: string, url: string): void {
  lent.set(id, url);
}

export function pictureUrl(id: string): string {
  return lent.get(id) ?? `/api/pictures/${encodeURIComponent(id)}`;
}

export function thumbnailUrl(id: string): string {
  return lent.get(id) ?? `${pictureUrl(id)}/thumbnail`;
}
