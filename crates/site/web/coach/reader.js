// Whose review it is. The address holds the seat, and an empty `seat` means everyone's.

/** @import { Review } from "coach" */
import { nickname } from "../lib/nickname.js";

/** What people call themselves in a record, and what the terminal calls them. */
const OWN_NAMES = ["me", "i", "you", "player"];

/** The reader's seat, or null for an onlooker. @param {Review} review */
export function readerOf(review) {
  const query = new URLSearchParams(location.search);
  const seats = [...review.players.keys()];
  if (query.has("seat") || query.has("table")) return seats.find((seat) => String(seat) === query.get("seat")) ?? null;
  const names = review.players.map(({ name }) => name.toLowerCase());
  const named = [nickname().toLowerCase(), ...OWN_NAMES].find((name) => names.includes(name));
  if (named) return names.indexOf(named);
  // Whoever wrote a record down at a real table knew their own dice.
  const judged = seats.filter((seat) => review.players[seat].decisions > 0);
  return judged.length === 1 ? judged[0] : null;
}

/** @param {number | null} seat */
export function keepReader(seat) {
  const address = new URL(location.href);
  address.searchParams.set("seat", String(seat ?? ""));
  history.replaceState(history.state, "", address);
}
