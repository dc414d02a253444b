// The error for a request that was not carried out.

/** An error whose message is written for the visitor. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, if the server refused.
   * @param {string} [code] The id of its message.
   */
  constructor(message, status, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }
}
