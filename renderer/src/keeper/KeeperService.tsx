import { Bot } from "lucide-react";
import { useEffect } from "react";
import { onEdit } from "../document";
import { api, json } from "../project";
import { useActions } from "../shell";
import { EndpointDialog } from "./EndpointDialog";
import { useT } from "./messages";
import { setUpKeeper, useKeeper } from "./store";

const forget = () => useKeeper.setState({ turns: [], summaries: [], unmet: [] });

export default function KeeperService() {
  const t = useT();
  useActions([
    { id: "keeper.setUp", label: t("setUp"), group: "play", icon: Bot, run: setUpKeeper },
  ]);
  useEffect(() => {
    json(api.keeper.endpoint.$get()).then(
      (endpoint) => useKeeper.setState({ endpoint }),
      // Typed text is then matched by name, and the dialog reports the cause when it is used.
      () => {},
    );
    const stop = onEdit((_, { origin }) => origin === "load" && forget());
    return () => {
      stop();
      forget();
    };
  }, []);
  return useKeeper((state) => state.settingUp) && <EndpointDialog />;
}
