// The server's HTTP side.

/** @import { Catalogue, Created, Invite, NewTable, RulesInfo } from "protocol" */
import { say } from "./words.js";

/**
 * Fetches JSON, posting `body` if there is one: a blob as it is, else as JSON. A failure throws an error whose message is for people.
 * @template Answer
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<Answer>}
 */
export async function api(path, body) {
  const json = () => new Blob([JSON.stringify(body)], { type: "application/json" });
  const post = { method: "POST", body: body instanceof Blob ? body : json() };
  const response = await fetch(`/api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error(say("site-unreachable"));
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.message ?? say("site-status", { status: response.status }), { cause: answer?.code });
}

/** @returns {Promise<Catalogue>} */
export const getCatalogue = () => api("games");

/** @type {(game: string, rules: string) => Promise<RulesInfo>} */
export const getRules = (game, rules) => api(`rules?${new URLSearchParams({ game, rules })}`);

/** These rules with an option set, and others changed to fit it. @type {(rules: Pick<RulesInfo, "game" | "text">, option: string, value: string) => Promise<RulesInfo>} */
export const chooseOption = ({ game, text }, option, value) =>
  api(`rules?${new URLSearchParams({ game, rules: text, option, value })}`);

/** @type {(table: NewTable) => Promise<Created>} */
export const createTable = (table) => api("tables", table);

/** @type {(code: string) => Promise<Invite>} */
export const getInvite = (code) => api(`tables/${encodeURIComponent(code)}/invite`);

/** What to tell a person about something thrown. @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));
