import { parentPort, workerData } from "node:worker_threads";
import { verdictLines } from "./preflight";

parentPort?.postMessage(verdictLines(workerData.scenario, workerData.seconds));
