// Keeping a phone from sleeping, where the browser allows that.

/**
 * Holds the screen on for as long as it is wanted. A phone may refuse the lock without a tap, and drops it when
 * the page is hidden, so it is asked for again at each tap and each return.
 */
export class WakeLock {
  #wanted = false;
  /** @type {WakeLockSentinel | undefined} */
  #lock;
  #asking = false;

  /** @param {AbortSignal} signal lets the screen sleep for good */
  constructor(signal) {
    for (const type of ["click", "keydown", "visibilitychange"])
      document.addEventListener(type, () => this.#take(), { signal, capture: true });
    signal.addEventListener("abort", () => this.want(false));
  }

  /** @param {boolean} on */
  want(on) {
    if (on === this.#wanted) return;
    this.#wanted = on;
    if (on) this.#take();
    else this.#lock?.release();
  }

  async #take() {
    if (!this.#wanted || this.#asking || document.hidden || this.#lock?.released === false) return;
    this.#asking = true;
    this.#lock = await navigator.wakeLock?.request().catch(() => undefined);
    this.#asking = false;
    if (!this.#wanted) this.#lock?.release();
  }
}
