// A plain file server: the release site in an awkward sub-folder, with no rewrites and no directory index.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist/", import.meta.url));
const FOLDER = "/x/y%20z/3";

export async function serve() {
  const files = sirv(DIST, { dev: true, extensions: [] });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${FOLDER}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length);
    response.setHeader("Content-Security-Policy", "script-src 'self' 'wasm-unsafe-eval'");
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { root: `http://127.0.0.1:${server.address().port}${FOLDER}/`, close };
}
