import type { Backend } from "../backend";
import { nullIf } from "../errors";
import type { BotRequest, HallInfo, HeldSeat, HeldSeats, NewName } from "../wire";
import { findRefusal, post, request, requestJson, tablePath } from "./http";
import { TableSocket } from "./socket";

let hallInfo: HallInfo | undefined;

const gamePath = (game: string) => `/api/games/${encodeURIComponent(game)}`;
const pictureUrl = (id: string) => `/api/pictures/${encodeURIComponent(id)}`;
const thumbnailUrl = (id: string) => `${pictureUrl(id)}/thumbnail`;
const assetUrl = (game: string, name: string) => `${gamePath(game)}/assets/${encodeURIComponent(name)}`;
const seatQuery = (seat?: number | null) => (typeof seat === "number" ? `?seat=${seat}` : "");

function asSeat<T>({ id, token }: HeldSeat, method: string, path: string, json?: unknown): Promise<T> {
  return requestJson(tablePath(id) + path, { method, token, json });
}

/** The backend that talks to the server which served this page. */
export const serverBackend: Backend = {
  async hallInfo() {
    hallInfo ??= await requestJson<HallInfo>("/api/hall");
    return hallInfo;
  },
  setupForm: (game) => requestJson(gamePath(game)),
  preview: (wanted) => post("/api/previews", wanted),
  runTool: (tool, input) => post(`/api/tools/${tool}`, input),

  createTable: (wanted) => post("/api/tables", wanted),
  tableSummaries: (tables) => post("/api/summaries", { tables } satisfies HeldSeats),
  followTable: (table, listener) => new TableSocket(table, listener),
  tableState: (actor) => asSeat(actor, "GET", ""),
  players: (table) => requestJson(`${tablePath(table)}/company`),
  async deleteTable({ id, token }) {
    await request(tablePath(id), { method: "DELETE", token, keepalive: true });
  },

  createInvite: (actor, seat) => asSeat(actor, "POST", `/seats/${seat}/invite`),
  cancelInvite: (actor, seat) => asSeat(actor, "DELETE", `/seats/${seat}/invite`),
  invitation: (table, invite) => post(`${tablePath(table)}/invitation`, { invite }),
  claimSeat: (table, claim) => post(`${tablePath(table)}/claim`, claim),
  rename: (actor, name) => asSeat(actor, "PUT", "/name", { name } satisfies NewName),
  voteForBot: (actor, seat, level) =>
    asSeat(actor, "PUT", `/seats/${seat}/bot`, { level } satisfies BotRequest),
  refuseBot: (actor, seat) => asSeat(actor, "DELETE", `/seats/${seat}/bot`),
  resign: (actor) => asSeat(actor, "POST", "/resign"),
  rematch: (actor) => asSeat(actor, "POST", "/rematch"),

  requestSuggestion: (actor) => asSeat(actor, "POST", "/suggestion"),
  prepareHint: (actor) => asSeat(actor, "POST", "/hint/prepare"),
  hint: (actor) => asSeat(actor, "POST", "/hint"),
  par: (table) => requestJson(`${tablePath(table)}/par`),

  record: async ({ id, token }) => (await request(`${tablePath(id)}/record`, { token })).blob(),
  seatReplay: (actor, seat) => asSeat(actor, "GET", `/replay${seatQuery(seat)}`),
  spectatorReplay: (table) => requestJson(`${tablePath(table)}/replay`),
  recordReplay: (body, seat) => requestJson(`/api/replays${seatQuery(seat)}`, { method: "POST", body }),

  uploadPicture: (body) => requestJson("/api/pictures", { method: "POST", body }),
  hasPicture: (id) => request(thumbnailUrl(id), { cache: "no-cache" }).catch(nullIf(404)).then(Boolean),
  picture: async (id) => (await request(pictureUrl(id))).blob(),
  asset: async (game, name) => (await request(assetUrl(game, name))).arrayBuffer(),

  pictureUrl,
  thumbnailUrl,
  assetUrl,
  tileAtlasUrl: () => "/api/tiles/atlas.png",

  findRefusal,
  async checkCanReload() {
    await request("/");
  },
};
