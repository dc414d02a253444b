// The two ways to serve the pages: the program's own server, and a plain host of static files.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** The squares of a Minesweeper game, from its record. */
function minefield(record) {
  const rows = /layout: ([.*/]+)/.exec(record)[1].split("/");
  const all = (wanted) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((c, x) =>
        c === wanted ? String.fromCharCode(97 + x) + (rows.length - y) : [],
      ),
    );
  return { mines: all("*"), safe: all(".") };
}

export class Server {
  port = "0";

  constructor(home = mkdtempSync(join(tmpdir(), "ludoteca-"))) {
    this.env = { ...process.env, LUDOTECA_HOME: home };
  }

  async start(...flags) {
    const args = ["serve", "--port", this.port, ...flags];
    this.process = spawn(process.env.LUDOTECA, args, { env: this.env });
    const [printed] = await once(this.process.stdout, "data");
    this.ownerLink = /http\S+#owner=\w+/.exec(printed)[0];
    ({ origin: this.url, port: this.port } = new URL(this.ownerLink));
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  address(path) {
    return path;
  }

  /** Keeps what a page sends to its table, and what it receives. */
  async listen(page, sent, received) {
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => sent(payload));
      socket.on("framereceived", ({ payload }) => received(payload));
    });
  }

  /** The squares of the first game, from its record, which only the terminal can read. */
  async minefield() {
    return minefield(execFileSync(process.env.LUDOTECA, ["export", "1"], { env: this.env }));
  }
}

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** Serves the site from a folder of its own, with no special headers, and no page for a wrong path. */
export class StaticHost {
  folder = "/some/folder/";
  /** A test may replace these, to change what is served or to answer requests of its own. */
  read = (name) => readFile(join(process.env.SITE, name));
  onPost = () => {};
  isCompressing = false;
  #compressed = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.port}${this.folder}`;
  }

  async kill() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    if (!pathname.startsWith(this.folder)) return response.writeHead(404).end();
    if (request.method === "POST") {
      this.onPost(Buffer.concat(await request.toArray()).toString());
      return response.end();
    }
    const name = pathname.slice(this.folder.length) || "index.html";
    const body = await this.read(name).catch(() => null);
    if (body === null) return response.writeHead(404).end();
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    if (!this.isCompressing) return response.end(body);
    if (!this.#compressed.has(name)) this.#compressed.set(name, gzipSync(body));
    response.setHeader("content-encoding", "gzip").end(this.#compressed.get(name));
  }

  address(path) {
    return path.startsWith("/") ? `${this.url}#${path}` : path;
  }

  async listen(page, sent, received) {
    await page.exposeFunction("noteFrame", (isSent, text) => (isSent ? sent : received)(text));
    await page.addInitScript(() => {
      const { postMessage } = MessagePort.prototype;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        if (message?.type === "message") window.noteFrame(true, message.text);
        return postMessage.call(this, message, ...rest);
      };
      const { dispatchEvent } = EventTarget.prototype;
      EventTarget.prototype.dispatchEvent = function (event) {
        if (event.type === "message") window.noteFrame(false, event.data);
        return dispatchEvent.call(this, event);
      };
    });
  }

  /** The squares of the first game, from the bytes of the database. */
  async minefield(page) {
    const text = await page.evaluate(() =>
      navigator.locks.request("ludoteca history", async () => {
        const read = async (handle) =>
          handle.kind === "file"
            ? (await handle.getFile()).text()
            : (await Promise.all((await Array.fromAsync(handle.values())).map(read))).join();
        return read(await navigator.storage.getDirectory());
      }),
    );
    return minefield(text);
  }
}
