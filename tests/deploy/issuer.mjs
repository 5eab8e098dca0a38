// A real OAuth issuer on loopback. It signs with the key in KEY, for any resource that is named.
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const found = createRequire(join(process.cwd(), "package.json")).resolve("oidc-provider");
const { Provider } = await import(pathToFileURL(found));
const scope = "mcp:use other";

new Provider(`http://127.0.0.1:${process.env.PORT}`, {
  jwks: { keys: [JSON.parse(process.env.KEY)] },
  clients: ["ana", "bea"].map((name) => ({
    client_id: name,
    client_secret: "secret",
    grant_types: ["client_credentials"],
    redirect_uris: [],
    response_types: [],
  })),
  features: {
    clientCredentials: { enabled: true },
    devInteractions: { enabled: false },
    resourceIndicators: {
      getResourceServerInfo: (_, audience) => ({ scope, audience, accessTokenFormat: "jwt" }),
    },
  },
}).listen(Number(process.env.PORT), "127.0.0.1");
