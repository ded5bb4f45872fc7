// The thread that does tasks, one at a time.
import { parentPort } from "node:worker_threads";
import { toFault } from "../../store/to-fault";
import { runTask } from "./tasks";

const post = (message: object) => parentPort?.postMessage(message);

parentPort?.on("message", ({ name, input }) =>
  runTask(name, input, (progress) => post({ progress })).then(
    (result) => post({ result }),
    (error) => post({ fault: toFault(error).data }),
  ),
);
