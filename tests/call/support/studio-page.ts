// Runs in the studio's page: a canvas for each rival, and a connection for each of their links.

import type { CallPeer, SignalFrom, SignalTo } from "../../../web/src/protocol.ts";

export interface Shot {
  /** In base 64. It is cropped to fill the frame, keeping its top. */
  jpeg: string;
  /** Cuts this many of the portrait's rows off, which brings the head nearer the top. */
  lift?: number;
  width: number;
  height: number;
  framesPerSecond: number;
  mirrored: boolean;
}

interface Camera {
  track: MediaStreamTrack;
  /** By link. */
  connections: Map<number, RTCPeerConnection>;
}

declare global {
  var cameras: {
    add(rival: number, shot: Shot): Promise<void>;
    follow(rival: number, viewers: CallPeer[]): Promise<void>;
    receive(rival: number, signal: SignalFrom): Promise<void>;
  };
  function sendSignal(rival: number, signal: SignalTo): void;
}

export function installCameras(): void {
  const all = new Map<number, Camera>();

  const describe = async (connection: RTCPeerConnection, { track }: Camera) => {
    // A rival takes nothing in, which spares the viewer an encoder for each of them.
    for (const transceiver of connection.getTransceivers()) {
      const video = transceiver.receiver.track.kind === "video";
      transceiver.direction = video ? "sendonly" : "inactive";
      if (video) await transceiver.sender.replaceTrack(track);
    }
    await connection.setLocalDescription();
    return connection.localDescription?.toJSON() as SignalTo["description"];
  };

  globalThis.cameras = {
    async add(rival, { jpeg, lift = 0, width, height, framesPerSecond, mirrored }) {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
      const scale = Math.max(width / image.width, height / image.height);
      pen.setTransform(mirrored ? -scale : scale, 0, 0, scale, width / 2, 0);
      setInterval(() => pen.drawImage(image, -image.width / 2, -lift), 1000 / framesPerSecond);
      const track = canvas.captureStream().getVideoTracks()[0] as MediaStreamTrack;
      // Keeps the encoder from shrinking the picture on a busy machine.
      track.contentHint = "detail";
      all.set(rival, { track, connections: new Map() });
    },

    async follow(rival, viewers) {
      const camera = all.get(rival) as Camera;
      for (const [link, connection] of camera.connections) {
        if (viewers.some((viewer) => viewer.link === link)) continue;
        connection.close();
        camera.connections.delete(link);
      }
      for (const { member, link, polite } of viewers) {
        if (link === null || camera.connections.has(link)) continue;
        const connection = new RTCPeerConnection({ bundlePolicy: "max-bundle" });
        camera.connections.set(link, connection);
        connection.onicecandidate = ({ candidate }) => {
          if (candidate?.address !== "127.0.0.1") return;
          sendSignal(rival, { member, link, candidate: candidate.toJSON() } as SignalTo);
        };
        if (polite) continue;
        for (const kind of ["audio", "video"]) connection.addTransceiver(kind);
        sendSignal(rival, { member, link, description: await describe(connection, camera) });
      }
    },

    // The viewer's candidates are not needed: its checks show where it is.
    async receive(rival, { member, link, description }) {
      const camera = all.get(rival) as Camera;
      const connection = camera.connections.get(link);
      if (!connection || !description) return;
      await connection.setRemoteDescription(description);
      if (description.type === "answer") return;
      sendSignal(rival, { member, link, description: await describe(connection, camera) });
    },
  };
}
