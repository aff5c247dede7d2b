// The two routers of `internet`. Outside it their namespaces do not exist, and every call fails.

import { execFileSync } from "node:child_process";

/**
 * `steady` keeps a socket's port for every destination, as most home routers do. `random` draws a
 * new one for each, as a symmetric NAT does. Both let in only replies.
 */
export type Ports = "steady" | "random";

export class Router {
  /** As the internet sees it. */
  readonly address: string;
  readonly #namespace: string;

  constructor(home: number, ports: Ports) {
    this.address = `198.18.${home}.2`;
    this.#namespace = `router-${home}`;
    this.#nft(`flush ruleset
      table ip router {
        counter offered {}
        counter dropped {}
        chain loss { type filter hook forward priority filter - 1; }
        chain through {
          type filter hook forward priority filter; policy drop;
          iifname lan accept
          ct state established,related accept
        }
        # A stray packet that the router took in would use up the port that it was sent to.
        chain own { type filter hook input priority filter; policy drop; }
        chain translate {
          type nat hook postrouting priority srcnat;
          oifname wan masquerade ${ports === "random" ? "fully-random" : ""}
        }
      }`);
  }

  /** Drops this share of all packets at random, in each direction. */
  lose(percent: number): void {
    this.#nft(`add rule ip router loss counter name offered
      add rule ip router loss numgen random mod 100 < ${percent} counter name dropped drop`);
  }

  /** Lets the home upload only this much. What has waited for 0.3 s is dropped. */
  narrow(kilobits: number): void {
    const queue = `qdisc replace dev wan root tbf rate ${kilobits}kbit burst 3k latency 300ms`;
    execFileSync("tc", ["-netns", this.#namespace, ...queue.split(" ")]);
  }

  /** Since `lose`. */
  packets(counter: "offered" | "dropped"): number {
    const listing = this.#nft("--json", `list counter ip router ${counter}`);
    return JSON.parse(listing).nftables.at(-1).counter.packets;
  }

  #nft(...args: string[]): string {
    const command = ["netns", "exec", this.#namespace, "nft", ...args];
    return execFileSync("ip", command, { encoding: "utf8" });
  }
}
