// As much of Cloudflare's API as Wrangler uses to deploy, for one new account. The replies follow
// what Wrangler reads; they are not recordings of the real service.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import { shortStatements } from "../../host/cloudflare/short-statements.ts";
import { ROOT } from "../../host/root.ts";
import type { Json } from "../support/index.ts";

const ACCOUNT = { id: "0".repeat(32), name: "Test" };
const DATABASE = { uuid: "11111111-1111-4111-8111-111111111111", name: "facecard" };
const VERSION = "22222222-2222-4222-8222-222222222222";
const DONE = { success: true, status: "complete", messages: [] };

/** The changes that migrate a new database. */
export const MIGRATIONS = readdirSync(join(ROOT, "worker/migrations")).map(() => "migrate");

class Refused extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export class CloudflareMock {
  static readonly TOKEN = "test-token";
  /** What changed the account, in order. */
  readonly changes: string[] = [];
  readonly uploads: { metadata: Json; files: string[] }[] = [];
  readonly unknown: string[] = [];
  database?: DatabaseSync;
  /** The index.html that was last uploaded. */
  page = "";
  #databaseName = DATABASE.name;
  /** The file of an export or an import, which goes by an address that needs no token. */
  #file = "";
  readonly #server: Server = createServer(async (incoming, response) => {
    const body = await buffer(incoming);
    if (incoming.url === "/file") {
      if (incoming.method === "PUT") this.#file = String(body);
      response.setHeader("etag", createHash("md5").update(this.#file).digest("hex"));
      return void response.end(this.#file);
    }
    const content = new Response(body, {
      headers: { "content-type": incoming.headers["content-type"] ?? "" },
    });
    const path = (incoming.url ?? "").replace(/\?.*/, "").replace(`/accounts/${ACCOUNT.id}`, "");
    response.setHeader("content-type", "application/json");
    try {
      if (incoming.headers.authorization !== `Bearer ${CloudflareMock.TOKEN}`) {
        throw new Refused(401, 1000, "Invalid API Token");
      }
      const result = await this.#answer(`${incoming.method} ${path}`, content);
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch (error) {
      const { status = 400, code = 7500, message } = error as Refused;
      response
        .writeHead(status)
        .end(JSON.stringify({ success: false, errors: [{ code, message }] }));
    }
  });

  async listen(): Promise<string> {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    return this.#url;
  }

  /** Makes the database, as the deploy button does, and returns its id. */
  provision(name: string): string {
    this.#databaseName = name;
    this.database = new DatabaseSync(":memory:");
    return DATABASE.uuid;
  }

  get #url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  async #answer(call: string, content: Response): Promise<unknown> {
    switch (call.replace(DATABASE.uuid, DATABASE.name)) {
      case "GET /user/tokens/verify":
        return { status: "active" };
      case "GET /user":
        return { email: "host@example.com" };
      case "GET /accounts":
        return [ACCOUNT];
      case "GET /memberships":
        return [{ account: ACCOUNT }];

      case "GET /d1/database":
        return this.database ? [{ ...DATABASE, name: this.#databaseName }] : [];
      case "POST /d1/database":
        this.changes.push(`create database in ${(await content.json()).primary_location_hint}`);
        this.provision(DATABASE.name);
        return DATABASE;
      case "GET /d1/database/facecard":
        if (!this.database) throw new Refused(404, 7404, "no such database");
        return DATABASE;
      case "POST /d1/database/facecard/query":
        return [
          {
            success: true,
            meta: { duration: 0 },
            results: this.#query((await content.json()).sql),
          },
        ];
      case "POST /d1/database/facecard/export":
        this.#file = [...shortStatements(this.database as DatabaseSync)].join(";\n");
        return { ...DONE, result: { signed_url: `${this.#url}/file` } };
      case "POST /d1/database/facecard/import":
        if ((await content.json()).action === "init") return { upload_url: `${this.#url}/file` };
        this.database?.exec(`BEGIN; ${this.#file} COMMIT`);
        return { ...DONE, result: { meta: { duration: 0 } } };

      case "GET /workers/subdomain":
        return { subdomain: "test" };
      case "GET /workers/scripts":
        return this.uploads.length > 0 ? [{ id: "facecard", migration_tag: "v1" }] : [];
      case "POST /workers/scripts/facecard/assets-upload-session":
        return {
          jwt: CloudflareMock.TOKEN,
          buckets: [[(await content.json()).manifest["/index.html"].hash]],
        };
      case "POST /workers/assets/upload": {
        const [file] = (await content.formData()).values();
        this.page = String(Buffer.from(await (file as File).text(), "base64"));
        return { jwt: "assets" };
      }
      case "PUT /workers/scripts/facecard":
      case "POST /workers/scripts/facecard/versions":
        return this.#upload(await content.formData());
      case "POST /workers/scripts/facecard/deployments":
      case "PATCH /workers/scripts/facecard/script-settings":
        return { id: VERSION };
      case "GET /workers/scripts/facecard/subdomain":
      case "POST /workers/scripts/facecard/subdomain":
        return { enabled: true, previews_enabled: false };
      default:
        return this.#describeWorker(call);
    }
  }

  #describeWorker(call: string): unknown {
    const last = this.uploads.at(-1);
    if (!last && call.startsWith("GET /workers/")) throw new Refused(404, 10007, "no such Worker");
    switch (call) {
      case "GET /workers/services/facecard":
        return {
          default_environment: {
            script: { tag: "tag", migration_tag: "v1", last_deployed_from: "wrangler" },
          },
        };
      case "GET /workers/workers/facecard":
        return { subdomain: { enabled: true, previews_enabled: false } };
      case "GET /workers/scripts/facecard/deployments":
        return {
          deployments: [{ id: VERSION, versions: [{ version_id: VERSION, percentage: 100 }] }],
        };
      case "GET /workers/scripts/facecard/secrets":
        return [];
      case "GET /workers/scripts/facecard/settings":
        return {
          bindings: last?.metadata.bindings.map((one: Json) =>
            one.type === "d1" ? { ...one, id: DATABASE.uuid } : one,
          ),
        };
      default:
        this.unknown.push(call);
        throw new Refused(404, 7003, `no route for ${call}`);
    }
  }

  #query(sql: string): unknown[] {
    if (/^\s*SELECT/i.test(sql)) return this.database?.prepare(sql).all() ?? [];
    if (/INSERT INTO "?d1_migrations/.test(sql)) this.changes.push("migrate");
    this.database?.exec(sql);
    return [];
  }

  #upload(form: FormData): unknown {
    this.changes.push("upload");
    this.uploads.push({
      metadata: JSON.parse(String(form.get("metadata"))),
      files: [...form.keys()],
    });
    const resources = { script: { etag: "etag" } };
    return {
      id: VERSION,
      tag: "tag",
      deployment_id: VERSION,
      startup_time_ms: 1,
      resources,
      metadata: {},
    };
  }
}
