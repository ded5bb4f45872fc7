import { parentPort, workerData } from "node:worker_threads";
import { compile } from "@casewright/engine/program";
import { type Job, playShare } from "./tables";

const job: Job = workerData;
parentPort?.postMessage(playShare(compile(job.scenario, job.party), job));
