/** @template [T=void] */
export class Signal {
  /** @type {((value: T) => void)[]} */
  #handlers = [];

  /** @param {(value: T) => void} handler */
  connect(handler) {
    this.#handlers.push(handler);
  }

  /** @param {T} value */
  emit(value) {
    for (const handler of this.#handlers) handler(value);
  }
}
