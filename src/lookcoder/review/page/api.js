/** Requests to the server. Their paths are relative to the page's base, which holds the token. */

/** The page was showing an older state than the saved one. */
export class OutOfDate extends Error {}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("lookcoder is not answering. Earlier edits are saved: start it again to go on.");
  });
  if (response.ok) return response;
  if (response.status === 409) throw new OutOfDate();
  const answer = await response.json().catch(() => ({ detail: "That failed: see lookcoder's terminal." }));
  throw new Error(answer.detail);
}

/** @param {string} path */
export const get = async (path) => (await request(path)).json();

/** @param {string} path */
export const getBytes = async (path) => (await request(path)).arrayBuffer();

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
