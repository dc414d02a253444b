// The error for a request that was not carried out.

/** An error whose message is written for the visitor. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, if the server refused.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}
