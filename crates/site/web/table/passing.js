// A claim that is passed on unchanged.

/** @import { Play } from "../net/session.js" */

/** Whether the move at this place in the round repeats the claim before it. @type {(play: Play, at: number) => boolean} */
export const isPassedOn = ({ rules, game: { history } }, at) =>
  rules.cup !== null && at > 0 && history[at].move === history[at - 1].move;
