// As much of Cloudflare's API as Wrangler uses to deploy, for one new account. The replies follow
// what Wrangler reads; they are not recordings of the real service.

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";
import type { Json } from "../support/index.ts";

const ACCOUNT = { id: "0".repeat(32), name: "Test" };
const DATABASE = { uuid: "11111111-1111-4111-8111-111111111111", name: "facecard" };
const VERSION = "22222222-2222-4222-8222-222222222222";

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
  readonly #server: Server = createServer(async (incoming, response) => {
    const body = await buffer(incoming);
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
        return this.database ? [DATABASE] : [];
      case "POST /d1/database":
        this.changes.push(`create database in ${(await content.json()).primary_location_hint}`);
        this.database = new DatabaseSync(":memory:");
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

      case "GET /workers/subdomain":
        return { subdomain: "test" };
      case "GET /workers/scripts":
        return this.uploads.length > 0 ? [{ id: "facecard", migration_tag: "v1" }] : [];
      case "POST /workers/scripts/facecard/assets-upload-session":
        return { jwt: "assets", buckets: [] };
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
