// Finds the head in each picture that it is sent, off the main thread.

import { graph, weightsUrl } from "virtual:face-model";
import { setWasmPaths } from "@tensorflow/tfjs-backend-wasm/dist/base";
import { addConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/Add";
import { concatConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/Concat";
import { fusedConv2DConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/FusedConv2D";
import { fusedDepthwiseConv2DConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/FusedDepthwiseConv2D";
import { maxPoolConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/MaxPool";
import { padV2Config } from "@tensorflow/tfjs-backend-wasm/dist/kernels/PadV2";
import { reluConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/Relu";
import { reshapeConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/Reshape";
import { transposeConfig } from "@tensorflow/tfjs-backend-wasm/dist/kernels/Transpose";
import wasmUrl from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import { env, registerKernel, setBackend } from "@tensorflow/tfjs-core";
import { type Head, SIDE, toHead, toInput } from "./blazeface";
import { compile, type Network } from "./network";

/** Null when the detector cannot run here. */
export type Detection = { head: Head | null; ms: number } | null;

async function load(): Promise<Network> {
  const kernels = [
    addConfig,
    concatConfig,
    fusedConv2DConfig,
    fusedDepthwiseConv2DConfig,
    maxPoolConfig,
    padV2Config,
    reluConfig,
    reshapeConfig,
    transposeConfig,
  ];
  for (const kernel of kernels) registerKernel(kernel);
  // Threads would need `blob:` workers, and a device without SIMD is too slow to follow a head.
  env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  if (!(await env().getAsync("WASM_HAS_SIMD_SUPPORT"))) throw new Error("No WebAssembly SIMD.");
  setWasmPaths({
    "tfjs-backend-wasm.wasm": wasmUrl,
    "tfjs-backend-wasm-simd.wasm": wasmUrl,
    "tfjs-backend-wasm-threaded-simd.wasm": wasmUrl,
  });
  const [weights, started] = await Promise.all([fetch(weightsUrl), setBackend("wasm")]);
  if (!started || !weights.ok) throw new Error("The detector's files did not load.");
  return compile(graph, new Uint16Array(await weights.arrayBuffer()));
}

const network = load();
const canvas = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });

async function detect(picture: ImageBitmap): Promise<Detection> {
  const run = await network;
  if (!canvas) return null;
  const began = performance.now();
  const scale = SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  canvas.clearRect(0, 0, SIDE, SIDE);
  canvas.imageSmoothingQuality = "medium";
  canvas.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  const head = toHead(run(toInput(canvas.getImageData(0, 0, SIDE, SIDE).data)));
  return { head, ms: performance.now() - began };
}

addEventListener("message", async ({ data: picture }: MessageEvent<ImageBitmap>) => {
  const detection = await detect(picture).catch((cause: unknown) => {
    console.warn("Cards will rest at the top of the tile:", cause);
    return null;
  });
  picture.close();
  postMessage(detection);
});
