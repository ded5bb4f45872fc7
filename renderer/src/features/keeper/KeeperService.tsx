import { Bot } from "lucide-react";
import { useEffect } from "react";
import { api, json, setPanelBadge, useActions } from "../../workbench";
import { EndpointDialog } from "./EndpointDialog";
import { useT } from "./messages";
import { setUpKeeper, useKeeper } from "./store";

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
  }, []);
  const hasModel = useKeeper((state) => state.endpoint !== null);
  useEffect(() => setPanelBadge("keeper", hasModel ? {} : null), [hasModel]);
  return useKeeper((state) => state.settingUp) && <EndpointDialog />;
}
